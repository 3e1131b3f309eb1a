//! The units that Lectern can convert. Any other unit is kept as it is written, and compares only with itself.
//!
//! The libraries for units check dimensions at compile time, and do not read names from text, so this is a table.

/// What a unit measures. Each currency is a dimension by itself, since its rate is not fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dimension {
    Length,
    Area,
    Mass,
    Time,
    /// Months and years, which are no fixed number of days.
    Calendar,
    Share,
    /// A unit that has several sizes, as the ton has.
    Unfixed(&'static str),
    Money(&'static str),
}

/// A unit, with all the ways in which it is written.
#[derive(Debug, PartialEq, Eq)]
pub struct Unit {
    pub dimension: Dimension,
    /// Its size, in a unit of its dimension that is small enough for every size to be whole.
    pub size: i128,
    /// The form in which it is stored comes first, and that is a stored format. The others are in the singular.
    names: &'static str,
}

const fn unit(dimension: Dimension, size: i128, names: &'static str) -> Unit {
    Unit { dimension, size, names }
}

const fn currency(code: &'static str, names: &'static str) -> Unit {
    unit(Dimension::Money(code), 1, names)
}

static UNITS: [Unit; 52] = {
    use Dimension::{Area, Calendar, Length, Mass, Share, Time, Unfixed};
    [
        unit(Length, 1, "µm,μm,micrometre,micrometer"),
        unit(Length, 1_000, "mm,millimetre,millimeter"),
        unit(Length, 10_000, "cm,centimetre,centimeter"),
        unit(Length, 25_400, "inches,inch"),
        unit(Length, 304_800, "ft,foot,feet"),
        unit(Length, 914_400, "yards,yard,yd"),
        unit(Length, 1_000_000, "m,metre,meter"),
        unit(Length, 1_000_000_000, "km,kilometre,kilometer"),
        unit(Length, 1_609_344_000, "miles,mile,mi"),
        unit(Area, 1, "m²,square metre,square meter,sq m"),
        unit(Area, 10_000, "ha,hectare"),
        unit(Area, 1_000_000, "km²,square kilometre,square kilometer,sq km"),
        unit(Mass, 1, "µg,μg,microgram"),
        unit(Mass, 1_000, "mg,milligram"),
        unit(Mass, 1_000_000, "g,gram"),
        unit(Mass, 453_592_370, "lb,lbs"),
        unit(Mass, 1_000_000_000, "kg,kilogram,kilo"),
        unit(Mass, 1_000_000_000_000, "tonnes,tonne"),
        unit(Time, 1, "ms,millisecond"),
        unit(Time, 1_000, "seconds,second,sec"),
        unit(Time, 60_000, "minutes,minute,min"),
        unit(Time, 3_600_000, "hours,hour,hr,hrs"),
        unit(Time, 86_400_000, "days,day"),
        unit(Time, 604_800_000, "weeks,week"),
        unit(Calendar, 1, "months,month"),
        unit(Calendar, 12, "years,year"),
        unit(Unfixed("ton"), 1, "tons,ton"),
        unit(Unfixed("pound"), 1, "pounds,pound"),
        unit(Share, 1, "%,percent,per cent,percentage"),
        // Many countries write these signs and words, so none is taken for one country's currency.
        currency("$", "$,dollar"),
        currency("£", "£"),
        currency("¥", "¥"),
        currency("rupee", "rupees,rupee,Rs,Rs."),
        currency("cent", "cents,cent,¢"),
        currency("USD", "US$,USD,us dollar,u.s. dollar"),
        currency("EUR", "€,EUR,euro"),
        currency("GBP", "GBP,pounds sterling,sterling"),
        currency("JPY", "JPY,yen"),
        currency("INR", "₹,INR"),
        currency("AUD", "AUD"),
        currency("CAD", "CAD"),
        currency("HKD", "HKD"),
        currency("NZD", "NZD"),
        currency("SGD", "SGD"),
        currency("CHF", "CHF"),
        currency("CNY", "CNY"),
        currency("SEK", "SEK"),
        currency("NOK", "NOK"),
        currency("DKK", "DKK"),
        currency("BRL", "BRL"),
        currency("MXN", "MXN"),
        currency("ZAR", "ZAR"),
    ]
};

impl Unit {
    /// Finds a unit by any of its names. A word may be in the plural or in any case, but "Mg" is not "mg".
    pub fn named(written: &str) -> Option<&'static Self> {
        let lower = written.to_lowercase();
        let is_word = |name: &str| name.len() > 3 && (name == lower || lower.strip_suffix('s') == Some(name));
        let is_short_word = |name: &str| name == lower && ["day", "yen"].contains(&name);
        let is_its = |name: &str| name == written || is_word(name) || is_short_word(name);
        UNITS.iter().find(|unit| unit.names.split(',').any(is_its))
    }

    /// Gives the form in which it is stored.
    pub fn symbol(&self) -> &'static str {
        self.names.split(',').next().unwrap_or_default()
    }

    /// Says whether it is some country's dollar, whose code ends in D.
    pub fn names_a_dollar(&self) -> bool {
        matches!(self.dimension, Dimension::Money(code) if code.ends_with('D'))
    }

    /// Says whether it is a currency.
    pub fn is_money(&self) -> bool {
        matches!(self.dimension, Dimension::Money(_))
    }
}
