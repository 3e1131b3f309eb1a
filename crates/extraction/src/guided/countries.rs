//! "Sund, Norway" is two places, which a small model copies as one name.

use lectern_logic::name;
use lectern_text::naming::{resolved, without_article};
use lectern_text::resolution::Roster;

use crate::card::Card;
use crate::fact::Fact;

/// Georgia is left out, since after a comma it is more often the state.
const COUNTRIES: &str = "
    Afghanistan, Albania, Algeria, Andorra, Angola, Argentina, Armenia, Australia, Austria, Azerbaijan, Bahamas,
    Bahrain, Bangladesh, Barbados, Belarus, Belgium, Belize, Benin, Bhutan, Bolivia, Bosnia and Herzegovina,
    Botswana, Brazil, Brunei, Bulgaria, Burkina Faso, Burundi, Cambodia, Cameroon, Canada, Cape Verde,
    Central African Republic, Chad, Chile, China, Colombia, Comoros, Congo, Costa Rica, Croatia, Cuba, Cyprus,
    Czech Republic, Czechia, Denmark, Djibouti, Dominica, Dominican Republic, Ecuador, Egypt, El Salvador, England,
    Equatorial Guinea, Eritrea, Estonia, Eswatini, Ethiopia, Fiji, Finland, France, Gabon, Gambia, Germany, Ghana,
    Greece, Grenada, Guatemala, Guinea, Guinea-Bissau, Guyana, Haiti, Honduras, Hungary, Iceland, India, Indonesia,
    Iran, Iraq, Ireland, Israel, Italy, Ivory Coast, Jamaica, Japan, Jordan, Kazakhstan, Kenya, Kiribati, Kosovo,
    Kuwait, Kyrgyzstan, Laos, Latvia, Lebanon, Lesotho, Liberia, Libya, Liechtenstein, Lithuania, Luxembourg,
    Madagascar, Malawi, Malaysia, Maldives, Mali, Malta, Marshall Islands, Mauritania, Mauritius, Mexico,
    Micronesia, Moldova, Monaco, Mongolia, Montenegro, Morocco, Mozambique, Myanmar, Namibia, Nauru, Nepal,
    Netherlands, New Zealand, Nicaragua, Niger, Nigeria, North Korea, North Macedonia, Northern Ireland, Norway,
    Oman, Pakistan, Palau, Palestine, Panama, Papua New Guinea, Paraguay, Peru, Philippines, Poland, Portugal,
    Qatar, Romania, Russia, Rwanda, Saint Lucia, Samoa, San Marino, Saudi Arabia, Scotland, Senegal, Serbia,
    Seychelles, Sierra Leone, Singapore, Slovakia, Slovenia, Solomon Islands, Somalia, South Africa, South Korea,
    South Sudan, Spain, Sri Lanka, Sudan, Suriname, Sweden, Switzerland, Syria, Taiwan, Tajikistan, Tanzania,
    Thailand, Timor-Leste, Togo, Tonga, Trinidad and Tobago, Tunisia, Turkey, Turkmenistan, Tuvalu, Uganda, UK,
    Ukraine, United Arab Emirates, United Kingdom, United States, Uruguay, US, USA, Uzbekistan, Vanuatu, Venezuela,
    Vietnam, Wales, Yemen, Zambia, Zimbabwe";

const WITHIN: [&str; 6] = ["location", "locatedIn", "city", "region", "state", "address"];

fn is_country(words: &str) -> bool {
    let short = without_article(words).trim_start_matches("Republic of ").replace('.', "");
    COUNTRIES.split(',').any(|country| country.trim() == short)
}

/// The fact about the place alone, unless the whole is a known name. If the subject is in that place, and the card
/// can say what country it is in, that is a second fact.
pub(super) fn apart(mut fact: Fact, card: &Card, roster: &Roster) -> (Fact, Option<Fact>) {
    let parted = |words: &String| {
        let (place, country) =
            words.rsplit_once(", ").filter(|(place, country)| is_country(country) && !is_country(place))?;
        resolved(words, roster, name::is_individual).is_none().then(|| (place.to_owned(), country.to_owned()))
    };
    let mut country = None;
    for words in &mut fact.arguments {
        country = parted(words).map(|(place, country)| {
            *words = place;
            country
        });
    }
    let is_inside =
        card.relation(&fact.functor).is_some_and(|relation| WITHIN.contains(&relation.handle().as_str()));
    let relation = card
        .relations
        .iter()
        .find(|relation| relation.handle() == "country" && relation.arguments.len() == 2);
    let second =
        relation.filter(|_| is_inside && !fact.negated).zip(country).map(|(relation, country)| Fact {
            functor: relation.name.to_string(),
            arguments: vec![fact.arguments[0].clone(), country],
            ..fact.clone()
        });
    (fact, second)
}
