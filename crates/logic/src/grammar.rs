//! The grammar: which values are lines and sentences, and what is wrong with those that are not.
//!
//! It is apart from [`syntax`](crate::syntax) because it gives [`Problem`]s, which may hold stored sentences.

use crate::limits::{LINE_BYTES, RULE_LITERALS, RULE_VARIABLES};
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::sentex::{Handle, Sentex};
use crate::syntax::{
    COUNT, Conclusion, Condition, Count, DIRECTIONS, Demand, Line, Literal, Rule, Sentence, Strength, Value,
    Wrappers, is_wrapper, read,
};
use crate::{Period, VariableName};

impl Line {
    /// Reads a text that holds exactly one line, and checks its outer shape.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let value = read(text).map_err(|error| {
            let kind = if error.too_large { Kind::TooLarge } else { Kind::Shape };
            kind.because(error.to_string())
        })?;
        // It is stored as it is printed, which escapes and composing can make several times as long.
        if text.len() > LINE_BYTES / 8 && value.to_string().len() > LINE_BYTES {
            let message = format!("this line is over {LINE_BYTES} bytes long once it is printed; shorten it");
            return Err(Kind::TooLarge.because(message));
        }
        Self::from_value(value)
    }

    /// Takes apart a vector of a sentence, a context and perhaps a map of options.
    pub fn from_value(value: Value) -> Result<Self, Problem> {
        let shape = |message: &str| Err(Kind::Shape.because(message));
        let Value::Vector(items) = value else {
            return shape(
                "a line goes in square brackets with its context, as in [(person Ada) DefaultContext]",
            );
        };
        let mut items = items.into_iter();
        let (Some(sentence), Some(context), options, None) =
            (items.next(), items.next(), items.next(), items.next())
        else {
            return shape(
                "a line holds a sentence, a context and perhaps a map of options, as in [(person Ada) DefaultContext]",
            );
        };
        if !matches!(&sentence, Value::List(items) if !items.is_empty()) {
            return shape("a line starts with a sentence in round brackets, such as (person Ada)");
        }
        let Value::Symbol(context) = context else {
            return shape("a line's second item is the name of a context, such as DefaultContext");
        };
        match options {
            None => Ok(Self { sentence, context, options: Vec::new() }),
            Some(Value::Map(options)) => Ok(Self { sentence, context, options }),
            Some(_) => shape("a line's third item is a map of options, such as {:strength :monotonic}"),
        }
    }

    /// Checks the options, and gives the strength that they name, if they name one.
    pub fn strength(&self) -> Result<Option<Strength>, Problem> {
        let mut strength = None;
        for (key, value) in &self.options {
            match (key.as_keyword(), value.as_keyword()) {
                (Some("strength"), Some("default")) => strength = Some(Strength::Default),
                (Some("strength"), Some("monotonic")) => strength = Some(Strength::Monotonic),
                (Some("strength"), _) => {
                    let message = format!("a strength is :default or :monotonic, not {value}");
                    return Err(Kind::UnknownOption.because(message));
                }
                (Some("from" | "until" | "provenance" | "creator"), _) => {}
                _ => {
                    let message = format!(
                        "{key} is not an option; use :from, :until, :strength, :provenance or :creator"
                    );
                    return Err(Kind::UnknownOption.because(message));
                }
            }
        }
        Ok(strength)
    }

    /// Gives the period that `:from` and `:until` name. A year may be a bare number.
    pub fn period(&self) -> Result<Period, Problem> {
        let text = |name: &str| {
            self.option(name).map(|value| value.as_string().map_or_else(|| value.to_string(), str::to_owned))
        };
        let [from, until] = Period::OPTIONS.map(text);
        Period::read(from.as_deref(), until.as_deref()).map_err(|why| Kind::Period.because(why))
    }
}

impl Sentence {
    /// Checks the grammar of a fact or a rule, and takes it apart.
    pub fn parse(value: &Value) -> Result<Self, Problem> {
        if escapes_context(value) {
            let message =
                "a line is stored in its own context; drop the `ist` and name that context in the line";
            return Err(Kind::ContextEscape.because(message));
        }
        let mut wrappers = Wrappers::default();
        let mut guards = Vec::new();
        let mut two_directions = false;
        let mut body = value;
        loop {
            body = match body.as_call() {
                Some((head, [inner])) if is_wrapper(head) => {
                    match DIRECTIONS.into_iter().find(|direction| *direction == head) {
                        Some(new) => {
                            two_directions |= wrappers.direction.replace(new).is_some_and(|old| old != new)
                        }
                        None => wrappers.default = true,
                    }
                    inner
                }
                Some(("exceptWhen", [guard, inner])) => {
                    guards.extend(parse_guard(guard)?);
                    inner
                }
                _ => break,
            };
        }
        match body.as_call() {
            Some(("implies", _)) if two_directions => malformed("a rule has at most one direction; keep one"),
            Some(("implies", [antecedent, consequent])) => {
                let conditions =
                    conjuncts(antecedent)?.iter().map(parse_condition).collect::<Result<_, _>>()?;
                let rule = Rule { wrappers, guards, conditions, conclusions: parse_consequent(consequent)? };
                check_size(&rule)?;
                Ok(Self::Rule(Box::new(rule)))
            }
            Some(("implies", _)) => malformed("`implies` takes two parts: (implies conditions conclusions)"),
            _ if !guards.is_empty() => malformed("`exceptWhen` guards a rule, not a fact"),
            Some(("and", _)) => {
                malformed("a line states one thing; write one line for each part of the `and`")
            }
            _ => Literal::parse(body).map(Self::Fact),
        }
    }
}

impl Literal {
    /// Checks the grammar of a literal, and takes it apart.
    pub fn parse(value: &Value) -> Result<Self, Problem> {
        if let Some(("not", [inner])) = value.as_call() {
            return Self::parse(inner).map(|literal| literal.negation());
        }
        let Value::List(items) = value else {
            return malformed(format!("{value} stands where a literal such as (person Ada) belongs"));
        };
        let Some((functor, args)) = items.split_first() else {
            return malformed("() says nothing; remove it");
        };
        if let Value::List(_) = functor {
            return malformed(format!("a literal starts with a predicate or type, not with {functor}"));
        }
        check_not_frame(value)?;
        items.iter().try_for_each(check_term)?;
        Ok(Self { negated: false, functor: functor.clone(), args: args.to_vec() })
    }
}

impl Count {
    /// Checks the grammar of what follows `agg/count`, and takes it apart.
    pub(crate) fn parse(parts: &[Value]) -> Result<(Self, Literal), Problem> {
        if let [Value::Symbol(result), Value::Symbol(counted), literal] = parts
            && name::is_named_variable(result)
            && name::is_named_variable(counted)
        {
            let literal = Literal::parse(literal)?;
            let has = |variable: &Name| literal.variables().any(|own| own == variable);
            if has(counted) && !has(result) && !name::is_test(literal.head()) {
                return Ok((Self { result: result.clone(), counted: counted.clone() }, literal));
            }
        }
        malformed(
            "a count names a variable for the number, the variable to count, and a literal that has only the second \
             of those, as in (agg/count ?n ?who (worksFor ?who Acme))",
        )
    }
}

impl Sentex {
    /// Makes a sentex of a written sentence, if its grammar is right.
    pub fn new(handle: Handle, written: Value, context: Name, strength: Strength) -> Result<Self, Problem> {
        let sentence = Sentence::parse(&written)?;
        let written = sentence.as_fact().map_or(written, Literal::to_value);
        Ok(Self { handle, context, strength, period: Period::ALWAYS, written, sentence })
    }

    /// Makes the sentex that a line would be stored as, if its grammar and its options are right.
    pub fn of(handle: Handle, line: &Line) -> Result<Self, Problem> {
        let (strength, period) = (line.strength()?.unwrap_or_default(), line.period()?);
        Ok(Self { period, ..Self::new(handle, line.sentence.clone(), line.context.clone(), strength)? })
    }
}

fn malformed<T>(message: impl Into<String>) -> Result<T, Problem> {
    Err(Kind::NotWellFormed.because(message))
}

fn escapes_context(value: &Value) -> bool {
    match value.as_call() {
        Some((head, [inner])) if head == "not" || is_wrapper(head) => escapes_context(inner),
        Some((head, _)) => head == "ist",
        None => false,
    }
}

fn check_not_frame(list: &Value) -> Result<(), Problem> {
    match list.as_call() {
        Some(("not", _)) => malformed("`not` takes exactly one literal, and cannot be an argument"),
        Some(("or", _)) => malformed(
            "`or` only joins the parts of a query; in place of a rule with it, write one rule for each alternative",
        ),
        Some((head, _)) if name::is_frame(head) => {
            malformed(format!("`{head}` has no meaning in this place"))
        }
        _ => Ok(()),
    }
}

fn check_term(term: &Value) -> Result<(), Problem> {
    match (term, term.as_call()) {
        (Value::Symbol(_) | Value::Integer(_) | Value::Float(_) | Value::String(_) | Value::Bool(_), _) => {
            Ok(())
        }
        (_, Some((_, args))) => check_not_frame(term).and_then(|()| args.iter().try_for_each(check_term)),
        _ => malformed(format!(
            "{term} cannot be a term; use a name, number, string, true, false or (function terms…)"
        )),
    }
}

fn conjuncts(value: &Value) -> Result<&[Value], Problem> {
    match value.as_call() {
        Some(("and", [])) => malformed("`and` needs at least one part"),
        Some(("and", parts)) => Ok(parts),
        _ => Ok(std::slice::from_ref(value)),
    }
}

fn parse_guard(guard: &Value) -> Result<Vec<Literal>, Problem> {
    match guard {
        Value::Vector(literals) if !literals.is_empty() => literals.iter().map(Literal::parse).collect(),
        literal => Ok(vec![Literal::parse(literal)?]),
    }
}

fn parse_condition(value: &Value) -> Result<Condition, Problem> {
    match value.as_call() {
        Some(("unknown", [inner])) => {
            Ok(Condition { demand: Demand::Unknown, literal: Literal::parse(inner)? })
        }
        Some((COUNT, parts)) => {
            Count::parse(parts).map(|(count, literal)| Condition { demand: Demand::Count(count), literal })
        }
        _ => Ok(Condition { demand: Demand::Holds, literal: Literal::parse(value)? }),
    }
}

fn parse_consequent(value: &Value) -> Result<Vec<Conclusion>, Problem> {
    let parse = |conclusion: &Value| match conclusion.as_call() {
        Some(("exists", [variables, inner])) => {
            Ok(Conclusion::Exists(parse_variables(variables)?, parse_consequent(inner)?))
        }
        Some(("ist", [Value::Symbol(target), inner])) => {
            Ok(Conclusion::Ist(target.clone(), parse_consequent(inner)?))
        }
        _ => Literal::parse(conclusion).map(Conclusion::Literal),
    };
    conjuncts(value)?.iter().map(parse).collect()
}

fn parse_variables(value: &Value) -> Result<Vec<VariableName>, Problem> {
    let listed = match value {
        Value::List(items) if !items.is_empty() => items,
        single => std::slice::from_ref(single),
    };
    let variable = |item: &Value| item.as_symbol()?.parse().ok();
    match listed.iter().map(variable).collect() {
        Some(variables) => Ok(variables),
        None => malformed(format!("`exists` introduces ?variables, not {value}")),
    }
}

fn check_size(rule: &Rule) -> Result<(), Problem> {
    let introduced = |part: &Conclusion| match part {
        Conclusion::Exists(variables, _) => variables.len(),
        _ => 0,
    };
    let variables = rule.literals().flat_map(Literal::variables).count()
        + rule.consequent_parts().map(introduced).sum::<usize>();
    if rule.literals().count() <= RULE_LITERALS && variables <= RULE_VARIABLES {
        return Ok(());
    }
    let message = format!(
        "a rule holds at most {RULE_LITERALS} literals and {RULE_VARIABLES} uses of variables; split it"
    );
    Err(Kind::TooLarge.because(message))
}
