use std::collections::BTreeSet;
use std::io::Cursor;

use lectern_logic::lookup::MemoryStore;
use lectern_logic::{CORE_VOCABULARY, Line, Name};

use super::*;
use crate::text::TextReader;

const PREFIXES: &str = "
    @prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
    @prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix xsd: <http://www.w3.org/2001/XMLSchema#> .
    @prefix : <https://example.org/fleet#> . @prefix other: <https://example.org/navy/1.0/> .";

struct Imported {
    lines: Vec<Line>,
    left_out: Vec<String>,
}

fn import_with(bytes: &[u8], mut known: Known) -> Result<Imported, RdfError> {
    let text = || TextReader::new(Cursor::new(bytes)).map_err(TextError::from);
    let extension = match bytes.first() {
        Some(b'{') => "jsonld",
        Some(b'\n') => "ttl",
        _ => "owl",
    };
    let source = Source { format: syntax(extension, text)?.expect("RDF"), path: "/files/a file.ttl".into() };
    let import = Import::survey(|| Ok(source.triples(text()?)))?;
    let named = loop {
        match import.name(&known, None) {
            Ok(named) => break named,
            Err(wanted) => known.standings.extend(wanted.into_iter().map(|name| (name, Standing::Free))),
        }
    };
    let mut lines: Vec<_> = named.preamble().map(|converted| converted.line).collect();
    for phase in [Phase::Types, Phase::Facts] {
        for triple in source.triples(text()?) {
            lines.extend(named.data(&triple?, phase)?.into_iter().map(|converted| converted.line));
        }
    }
    assert_eq!(lines.len() as u64, named.line_count());
    Ok(Imported {
        lines,
        left_out: import.left_out.values().flat_map(|counts| counts.keys().cloned()).collect(),
    })
}

fn import(turtle: &str) -> Imported {
    import_with(format!("{PREFIXES}{turtle}").as_bytes(), Known::default()).unwrap()
}

impl Imported {
    fn sentences(&self, context: &str) -> BTreeSet<String> {
        self.lines
            .iter()
            .filter(|line| &*line.context == context)
            .map(|line| line.sentence.to_string())
            .collect()
    }

    /// The names, in order of their IRIs.
    fn names(&self) -> Vec<String> {
        let bound = self
            .lines
            .iter()
            .filter_map(|line| line.sentence.as_call().filter(|(functor, _)| *functor == "iri"));
        let sorted: BTreeSet<_> = bound.map(|(_, args)| (&args[1], &args[0])).collect();
        sorted.into_iter().map(|(_, name)| name.to_string()).collect()
    }

    #[track_caller]
    fn assert_loads(&self) {
        let lines = String::from_iter(self.lines.iter().map(Line::to_string));
        let default_context = "[(genlContext DefaultContext UniverseContext) UniverseContext]";
        MemoryStore::default().load(&[CORE_VOCABULARY, default_context, &lines].concat()).unwrap();
    }
}

fn set(sentences: &str) -> BTreeSet<String> {
    lectern_logic::syntax::read_all(sentences).map(|read| read.unwrap().1.to_string()).collect()
}

const FLEET: &str = r#"
    :Vessel a owl:Class; rdfs:label "vessel"@en, "navire"@fr; rdfs:comment "Il flotte."@fr, """It
floats."""@en-GB; owl:disjointWith :Port.
    :CarFerry rdfs:subClassOf :Vessel, [a owl:Restriction; owl:onProperty :callsAt; owl:minCardinality 1].
    :Ship owl:equivalentClass :Vessel.
    :callsAt a owl:ObjectProperty, owl:AsymmetricProperty; rdfs:domain :Vessel; rdfs:range :Port; owl:inverseOf :servedBy.
    :homePort a owl:FunctionalProperty, owl:InverseFunctionalProperty; rdfs:subPropertyOf :callsAt.
    :length a owl:DatatypeProperty; rdfs:range xsd:decimal.
    :tern :callsAt :bergen; :length 41.5; :crew 7; :built "2009-05-01"^^xsd:date; :listed true; a :CarFerry; owl:sameAs other:Terna.
    :bergen a :Port; rdfs:label "Bjørgvin".
"#;

#[test]
fn an_ontology_and_its_data_become_lines_that_load() {
    let imported = import(FLEET);
    let vocabulary = r#"
        (genl vessel thing) (genl port thing) (genl ship thing) (genl car_ferry vessel) (disjoint vessel port) (rewriteOf vessel ship)
        (label vessel "vessel") (label vessel "navire") (comment vessel "It\nfloats.")
        (binaryPredicate callsAt) (binaryPredicate servedBy) (binaryPredicate homePort) (binaryPredicate length)
        (asymmetric callsAt) (argIsa callsAt 1 vessel) (argIsa callsAt 2 port) (inverse callsAt servedBy)
        (functional homePort) (keyRelation homePort) (genl homePort callsAt)"#;
    let data = r#"
        (binaryPredicate crew) (binaryPredicate built) (binaryPredicate listed) (car_ferry Tern) (port Bergen) (label Bergen "Bjørgvin")
        (sameAs Tern Terna) (callsAt Tern Bergen) (length Tern 41.5) (crew Tern 7) (built Tern "2009-05-01") (listed Tern true)"#;
    assert_eq!(imported.sentences("FleetContext"), set(vocabulary));
    assert_eq!(imported.sentences("DefaultContext"), set(data));
    assert!(
        imported.sentences("IriContext").contains(r#"(iri car_ferry "https://example.org/fleet#CarFerry")"#)
    );
    assert_eq!(
        imported.left_out,
        [
            "owl:Restriction",
            "owl:minCardinality",
            "owl:onProperty",
            "rdfs:subClassOf",
            "rdfs:comment",
            "rdfs:range"
        ]
    );
    imported.assert_loads();
}

#[test]
fn expressions_become_rules_in_each_direction_that_owl_rl_allows() {
    let on = |property: &str, rest: &str| format!("[a owl:Restriction; owl:onProperty {property}; {rest}]");
    let cases: [(String, &str, &[&str]); 7] = [
        (
            ":callsIn owl:propertyChainAxiom (:callsAt [owl:inverseOf :hasPort]).".into(),
            "(implies (and (callsAt ?x ?y) (hasPort ?z ?y)) (callsIn ?x ?z))",
            &[],
        ),
        (
            format!(":Norwegian owl:equivalentClass {}.", on(":flag", "owl:hasValue :Norway")),
            "(implies (norwegian ?x) (flag ?x Norway)) (implies (flag ?x Norway) (norwegian ?x))",
            &[],
        ),
        (
            format!(":Liner owl:intersectionOf (:Ship {}).", on(":callsAt", "owl:someValuesFrom :Port")),
            "(implies (and (ship ?x) (callsAt ?x ?y) (port ?y)) (liner ?x))",
            &["owl:Restriction", "owl:onProperty", "owl:someValuesFrom"],
        ),
        (
            format!(
                "{} rdfs:subClassOf :Laden.",
                on(":carries", "owl:someValuesFrom [owl:unionOf (:Ore :Oil)]")
            ),
            "(implies (and (carries ?x ?y) (ore ?y)) (laden ?x)) (implies (and (carries ?x ?y) (oil ?y)) (laden ?x))",
            &[],
        ),
        (
            format!(
                ":Tanker rdfs:subClassOf {}, [owl:complementOf :Ferry].",
                on(":carries", "owl:allValuesFrom :Liquid")
            ),
            "(implies (and (tanker ?x) (carries ?x ?y)) (liquid ?y)) (implies (tanker ?x) (not (ferry ?x)))",
            &[],
        ),
        (
            format!(
                ":Small owl:equivalentClass [owl:intersectionOf (:Ship {})].",
                on(":crew", "owl:maxCardinality 3")
            ),
            "",
            &["owl:Restriction", "owl:intersectionOf", "owl:maxCardinality", "owl:onProperty"],
        ),
        (
            ":Odd rdfs:subClassOf _:loop. _:loop owl:intersectionOf (_:loop _:loop).".into(),
            "",
            &["owl:intersectionOf", "rdf:first", "rdf:rest", "rdfs:subClassOf"],
        ),
    ];
    for (turtle, rules, left_out) in cases {
        let imported = import(&turtle);
        let mut found = imported.sentences("FleetContext");
        found.retain(|sentence| sentence.starts_with("(implies"));
        assert_eq!(
            (found, Vec::from_iter(imported.left_out.iter().map(String::as_str))),
            (set(rules), left_out.to_vec()),
            "{turtle}"
        );
        imported.assert_loads();
    }
}

#[test]
fn lists_of_classes_are_carried_over_where_the_class_has_a_name() {
    let imported = import(
        ":Craft owl:disjointUnionOf (:Boat :Plane). :Seaplane owl:intersectionOf (:Plane :Floater).
         [] a owl:AllDisjointClasses; owl:members (:Craft :Quay :Buoy). :moors rdfs:domain [owl:unionOf (:Quay :Buoy)].",
    );
    let expected = set(
        "(genl craft thing) (genl floater thing) (genl quay thing) (genl buoy thing) (genl boat craft) (genl plane craft)
         (genl seaplane plane) (genl seaplane floater) (implies (and (plane ?x) (floater ?x)) (seaplane ?x)) (disjoint boat plane) (disjoint craft quay) (disjoint craft buoy) (disjoint quay buoy)",
    );
    assert_eq!(
        (imported.sentences("FleetContext"), imported.left_out),
        (expected, ["owl:unionOf", "rdf:first", "rdf:rest", "rdfs:domain"].map(String::from).into())
    );
}

#[test]
fn more_than_200_disjoint_classes_are_reported_and_left_out() {
    for (count, pairs) in [(200, 19_900), (201, 0)] {
        let classes = String::from_iter((0..count).map(|number| format!(" :Kind{number}")));
        let imported = import(&format!("[] a owl:AllDisjointClasses; owl:members ({classes})."));
        let disjoint =
            imported.lines.iter().filter(|line| line.sentence.to_string().starts_with("(disjoint"));
        assert_eq!((disjoint.count(), imported.left_out.is_empty()), (pairs, pairs > 0));
    }
}

#[test]
fn a_defined_class_keeps_what_follows_from_its_named_parts() {
    let imported = import(
        ":Ferry owl:equivalentClass [a owl:Class; owl:intersectionOf (:Vessel [owl:onProperty :callsAt])].
         :Craft owl:equivalentClass [owl:unionOf (:Vessel :Plane)]. :Tug rdfs:subClassOf [owl:intersectionOf (:Vessel)].",
    );
    let expected = set(
        "(genl craft thing) (genl vessel craft) (genl plane craft) (genl ferry vessel) (genl tug vessel)",
    );
    assert_eq!(imported.sentences("FleetContext"), expected);
    assert_eq!(imported.left_out, ["owl:Class", "owl:intersectionOf", "owl:onProperty", "owl:unionOf"]);
}

#[test]
fn data_in_blank_nodes_is_kept_and_a_decimal_is_never_rounded() {
    let turtle = format!("{PREFIXES} :Ferry a owl:Class; :inspector [:fee 12345678901234567890.12, 0.10].");
    let known = Known { standings: [("Item1".into(), Standing::Mentioned)].into(), ..Known::default() };
    let imported = import_with(turtle.as_bytes(), known).unwrap();
    let expected =
        set(r#"(binaryPredicate fee) (fee BlankItem1 "12345678901234567890.12") (fee BlankItem1 0.1)"#);
    assert_eq!((imported.sentences("DefaultContext"), imported.left_out.len()), (expected, 1));
}

#[test]
fn classes_in_a_cycle_still_reach_thing_and_a_circular_list_ends() {
    let imported = import(
        ":A rdfs:subClassOf :B. :B rdfs:subClassOf :A. :C owl:unionOf _:cell. _:cell rdf:first :D; rdf:rest _:cell.",
    );
    assert!(imported.sentences("FleetContext").is_superset(&set("(genl a thing) (genl b thing) (genl d c)")));
}

#[test]
fn names_are_readable_distinct_and_never_the_languages_own() {
    let cases = [
        (
            r#":Q5 a owl:Class; rdfs:label "Mensch"@de, "human being"@en. :P57 a rdf:Property; rdfs:label "directed by"."#,
            "directedBy human_being",
        ),
        (
            r#":E21_Person a owl:Class; rdfs:label "Person". :mbox_sha1sum a rdf:Property; rdfs:label "sha1sum of a mailbox"."#,
            "person mboxSha1sum",
        ),
        (
            ":order :id 7; :it <https://example.org/ada#me>. :rex a owl:NamedIndividual.",
            "Ada id it Order Rex",
        ),
        (":Genre a owl:Class. :genre a rdf:Property.", "genre hasGenre"),
        (":Person rdfs:subClassOf other:Person. other:Person a owl:Class.", "fleet_person person"),
        (
            ":Thing a owl:Class. :label a rdf:Property. :True a owl:Class. :unknown a rdf:Property.",
            "fleet_thing fleet_true hasLabel hasUnknown",
        ),
        (
            r#":Q1 rdfs:label "Sam O'Neill". :Q2 rdfs:label "Sam O'Neill". :Q3 rdfs:label "2001"."#,
            "SamONeill SamONeillQ2 Fleet2001",
        ),
        (
            ":組織 a owl:Class. <https://example.org/Z%C3%BCrich> a :組織. :SalesContext a :組織.",
            "Zürich FleetSalesContext1ac80c22 fleet_組織",
        ),
        (
            "<https://example.org/ships/17> a :Ship. <https://example.org/people/ada#me> :owns [a :Ship].",
            "ship owns Ada Ship17 Ship1",
        ),
    ];
    for (turtle, expected) in cases {
        let imported = import(turtle);
        assert_eq!(imported.names().join(" "), expected);
        imported.assert_loads();
    }
}

#[test]
fn a_known_iri_keeps_its_name_and_only_an_individual_joins_a_name_in_use() {
    let standings =
        [("vessel", Standing::Mentioned), ("Tern", Standing::Mentioned), ("Bergen", Standing::HasIri)];
    let known = Known {
        names: [("https://example.org/fleet#P1".into(), vec![Name::from("callsAt")])].into(),
        standings: standings.map(|(name, standing)| (name.into(), standing)).into(),
    };
    let imported =
        import_with(format!("{PREFIXES} :Tern a :Vessel; :P1 :Bergen.").as_bytes(), known).unwrap();
    assert_eq!(
        imported.sentences("DefaultContext"),
        set("(genl fleet_vessel thing) (fleet_vessel Tern) (callsAt Tern FleetBergen)")
    );
}

#[test]
fn a_named_graph_becomes_a_context_and_the_header_is_left_out() {
    let imported = import(
        r#"<> a owl:Ontology; other:editor [other:name "An editor"]; owl:imports other:. :winter { :Tern a :Vessel. }"#,
    );
    assert_eq!(imported.sentences("WinterContext"), set("(vessel Tern)"));
    assert_eq!(imported.names(), ["Tern", "vessel", "WinterContext"]);
    assert_eq!(
        imported.left_out,
        ["<https://example.org/navy/1.0/editor>", "<https://example.org/navy/1.0/name>", "owl:imports"]
    );
    imported.assert_loads();
}

#[test]
fn every_syntax_and_encoding_gives_the_same_lines() {
    let turtle = format!("{PREFIXES}{FLEET}");
    let expected = BTreeSet::from_iter(import(FLEET).lines.iter().map(Line::to_string));
    let json = RdfFormat::JsonLd { profile: JsonLdProfileSet::empty() };
    for format in [RdfFormat::Turtle, RdfFormat::NTriples, RdfFormat::RdfXml, json] {
        let mut writer = oxrdfio::RdfSerializer::from_format(format).for_writer(Vec::new());
        oxrdfio::RdfParser::from_format(RdfFormat::Turtle)
            .for_slice(&turtle)
            .for_each(|quad| writer.serialize_quad(&quad.unwrap()).unwrap());
        let text = String::from_utf8(writer.finish().unwrap()).unwrap();
        let utf16 = format!("\u{FEFF}{}", text.replace("UTF-8", "UTF-16"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let legacy = encoding_rs::WINDOWS_1252.encode(&text.replace("UTF-8", "ISO-8859-1")).0.into_owned();
        for bytes in
            [format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into_bytes(), utf16, legacy, text.into_bytes()]
        {
            let lines = import_with(&bytes, Known::default()).unwrap().lines;
            assert_eq!(BTreeSet::from_iter(lines.iter().map(Line::to_string)), expected, "{format}");
        }
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    let entities = String::from_iter(
        (1..12).map(|n| format!("<!ENTITY e{n} \"{}\">", format!("&e{};", n - 1).repeat(10))),
    );
    let cases = [
        (format!("{PREFIXES}\n:a :b ."), "line 5"),
        (r#"{"@context": "https://example.org/context.jsonld", "@id": "a"}"#.into(), "nothing is fetched"),
        (format!("<!DOCTYPE r [<!ENTITY e0 \"ha\">{entities}]><r/>"), "XML entity"),
        ("<?xml version=\"1.0\"?><Ontology xmlns=\"x:\" ontologyIRI=\"x:y\"/>".into(), "OWL/XML"),
        ("Prefix(:=<x:>)".into(), "functional or Manchester syntax"),
    ];
    for (text, cause) in cases {
        let error = import_with(text.as_bytes(), Known::default()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for lines in ["[(person Ada) DefaultContext]", "; <note>\n[ (a B) C]", "# a note\n[(a B) C]", "Ada", ""] {
        assert!(syntax("", || Ok(TextReader::new(Cursor::new(lines))?)).unwrap().is_none(), "{lines}");
    }
    let obo = syntax("obo", || Ok(TextReader::new(Cursor::new("format-version: 1.2\n\n[Term]"))?));
    assert!(obo.unwrap_err().to_string().contains("OBO format"));
}

#[test]
fn each_line_is_exported_as_a_triple_or_else_as_text() {
    let terms = Terms {
        iris: [("ship".into(), "x:Ship".into()), ("Odd".into(), "not an IRI".into())].into(),
        arities: [("leads".into(), 2)].into(),
    };
    let cases = [
        ("(ship Tern)", "<k:Tern> rdf:type <x:Ship>"),
        ("(genl ship thing)", "<x:Ship> rdfs:subClassOf owl:Thing"),
        ("(genl leads worksFor)", "<k:leads> rdfs:subPropertyOf <k:worksFor>"),
        ("(argIsa leads 2 ship)", "<k:leads> rdfs:range <x:Ship>"),
        ("(symmetric leads)", "<k:leads> rdf:type owl:SymmetricProperty"),
        (r#"(motto Odd "\"50%\"")"#, r#"<k:Odd> <k:motto> "\"50%\"""#),
        ("(crew Tern 7)", r#"<k:Tern> <k:crew> "7"^^xsd:integer"#),
        ("(not (ship Bo))", r#"<k:C> <urn:lectern:line> "[(not (ship Bo)) C]""#),
        ("(between A B C)", r#"<k:C> <urn:lectern:line> "[(between A B C) C]""#),
        ("(implies (ship ?x) (wet ?x))", r#"<k:C> <urn:lectern:line> "[(implies (ship ?x) (wet ?x)) C]""#),
    ];
    for (sentence, triple) in cases {
        let mut writer = RdfWriter::new(RdfFormat::NQuads, "k:", Vec::new()).unwrap();
        writer.write(&Line::parse(&format!("[{sentence} C]")).unwrap(), Ground::Stored(&[]), &terms).unwrap();
        let expected = format!("{PREFIXES} <k:C> {{ {triple} }}");
        let expected =
            oxrdfio::RdfParser::from_format(RdfFormat::TriG).for_slice(&expected).next().unwrap().unwrap();
        assert_eq!(String::from_utf8(writer.finish().unwrap()).unwrap(), format!("{expected} .\n"));
    }
}

#[test]
fn published_vocabularies_give_their_labels_definitions_and_hints() {
    let obo =
        import_with(include_bytes!("../../../../tests/files/rdf-obo-synonym-ignored.ttl"), Known::default());
    let others = import(
        r#"@prefix skos: <http://www.w3.org/2004/02/skos/core#> . @prefix schema: <https://schema.org/> .
        :Ship a owl:Class ; skos:prefLabel "ship" ; skos:altLabel "vessel" ; skos:hiddenLabel "shipp" ; skos:definition "It floats." .
        :Port a owl:Class . :owner a rdf:Property ; schema:domainIncludes :Ship, :Port . :Bo :owner :Ann ."#,
    );
    let lines = [obo.unwrap(), others].map(|imported| {
        imported.assert_loads();
        String::from_iter(imported.lines.iter().map(Line::to_string))
    });
    for line in [
        r#"(label physician "medical doctor")"#,
        r#"(comment physician "One who practises medicine.")"#,
        "(deprecatedTerm obsolete_leech)",
        r#"(label ship "vessel")"#,
        r#"(label ship "shipp")"#,
        r#"(comment ship "It floats.")"#,
        "(usualArg owner 1 ship)",
        "(usualArg owner 1 port)",
    ] {
        assert!(lines.concat().contains(line), "{line}: {lines:?}");
    }
}

#[test]
fn numbers_are_equal_by_value() {
    let file = include_bytes!("../../../../tests/files/rdf-functional-same-value.ttl");
    import_with(file, Known::default()).unwrap().assert_loads();
    let weights = import(":Tern :weight 5, 5.0, 5e0, +05.00, 5.50, 5.5e0 .").lines;
    let weights =
        weights.iter().map(|line| line.sentence.to_string()).filter(|line| line.starts_with("(weight"));
    assert_eq!(BTreeSet::from_iter(weights), ["(weight Tern 5)".into(), "(weight Tern 5.5)".into()].into());
}

#[test]
fn an_xml_entity_may_be_in_single_quotes() {
    let file = "<!DOCTYPE rdf:RDF [<!ENTITY ex 'https://example.org/fleet#'>]>\
        <rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>\
        <rdf:Description rdf:about='&ex;Tern'><rdf:type rdf:resource='&ex;Ship'/></rdf:Description></rdf:RDF>";
    assert_eq!(import_with(file.as_bytes(), Known::default()).unwrap().names(), ["ship", "Tern"]);
}
