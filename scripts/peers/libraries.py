"""Each peer, with a schema that constrains its answers, and with Lectern's examples."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import langextract
import rdflib
from langextract.core.output_schema import extraction_item_schema, extractions_schema
from langextract.prompt_validation import PromptValidationLevel
from neo4j_graphrag.components.entity_relation_extractor import LLMEntityRelationExtractor, OnError
from neo4j_graphrag.components.graph_pruning import GraphPruning
from neo4j_graphrag.components.schema import GraphSchema
from neo4j_graphrag.components.types import TextChunk, TextChunks
from neo4j_graphrag.llm import OpenAILLM

from .gold import Text, Triple

# Room for twice the most facts that Lectern takes from a sentence, in either peer's form.
ANSWER_TOKENS = 1024

Reader = Callable[[str], list[Triple]]


@dataclass(frozen=True)
class Setting:
    url: str
    model: str
    key: str
    relations: list[str]
    examples: list[Text]


def relations_in(folder: Path) -> list[str]:
    graph = rdflib.Graph()
    for path in sorted(folder.glob("*.ttl")):
        graph.parse(path)
    kinds = (rdflib.OWL.ObjectProperty, rdflib.OWL.DatatypeProperty, rdflib.RDF.Property)
    found = {term for kind in kinds for term in graph.subjects(rdflib.RDF.type, kind)}
    if not found:
        raise ValueError(f"{folder} has no Turtle file with properties, which the peers need")
    return sorted({str(graph.value(term, rdflib.RDFS.label) or term.fragment) for term in found})


def spaced(term: str) -> str:
    """Scoring ignores the difference, and a model copies words better than it joins them."""
    return term.replace("_", " ")


def with_langextract(setting: Setting) -> Reader:
    def extraction(triple: Triple) -> langextract.data.Extraction:
        subject, relation, value = triple
        attributes = {"subject": spaced(subject), "relation": relation, "object": spaced(value)}
        return langextract.data.Extraction("fact", spaced(value).strip('"'), attributes=attributes)

    examples = [
        langextract.data.ExampleData(example.text, list(map(extraction, example.triples)))
        for example in setting.examples
    ]
    words = {"type": "string"}
    fields = {"subject": words, "relation": {**words, "enum": setting.relations}, "object": words}
    schema = extractions_schema(extraction_item_schema("fact", attributes=fields))
    config = langextract.factory.ModelConfig(
        model_id=setting.model,
        provider="OpenAILanguageModel",
        provider_kwargs={
            "base_url": setting.url,
            "api_key": setting.key,
            "temperature": 0,
            "max_output_tokens": ANSWER_TOKENS,
        },
    )
    model = langextract.factory.create_model(config, output_schema=schema)
    task = "Extract every fact that the text states. Use only these relations: "

    def read(text: str) -> list[Triple]:
        document = langextract.extract(
            text,
            prompt_description=task + ", ".join(setting.relations),
            examples=examples,
            model=model,
            use_schema_constraints=False,
            prompt_validation_level=PromptValidationLevel.OFF,
            show_progress=False,
        )
        found = [extraction.attributes or {} for extraction in document.extractions or []]
        whole = [fact for fact in found if fact.keys() >= fields.keys()]
        return [(fact["subject"], fact["relation"], fact["object"]) for fact in whole]

    return read


def as_graph(example: Text) -> str:
    terms = (term for subject, _, value in example.triples for term in (subject, value))
    ids = {term: str(number) for number, term in enumerate(dict.fromkeys(terms))}
    nodes = [
        {"id": number, "label": "Entity", "properties": {"name": spaced(term)}}
        for term, number in ids.items()
    ]
    relationships = [
        {"start_node_id": ids[subject], "end_node_id": ids[value], "type": relation}
        for subject, relation, value in example.triples
    ]
    graph = json.dumps({"nodes": nodes, "relationships": relationships}, ensure_ascii=False)
    return f"Text: {example.text}\nResult: {graph}"


def with_neo4j_graphrag(setting: Setting) -> Reader:
    # One type of node and no patterns: the pruner would drop right triples that break a domain.
    node = {"label": "Entity", "properties": [{"name": "name", "type": "STRING"}]}
    schema = GraphSchema.model_validate(
        {"node_types": [node], "relationship_types": setting.relations}
    )
    model = OpenAILLM(
        setting.model,
        {"temperature": 0, "max_tokens": ANSWER_TOKENS},
        base_url=setting.url,
        api_key=setting.key,
    )
    extractor = LLMEntityRelationExtractor(
        model, create_lexical_graph=False, on_error=OnError.IGNORE, use_structured_output=True
    )
    examples = "\n\n".join(map(as_graph, setting.examples))
    # The library's client is bound to the loop that first uses it.
    loop = asyncio.new_event_loop()

    async def read(text: str) -> list[Triple]:
        chunks = TextChunks(chunks=[TextChunk(text=text, index=0)])
        graph = await extractor.run(chunks, schema=schema, examples=examples)
        graph = (await GraphPruning().run(graph, schema)).graph
        names = {node.id: str(node.properties.get("name", "")) for node in graph.nodes}
        return [
            (names[edge.start_node_id], edge.type, names[edge.end_node_id])
            for edge in graph.relationships
        ]

    return lambda text: loop.run_until_complete(read(text))


PEERS = {"langextract": with_langextract, "neo4j-graphrag": with_neo4j_graphrag}
