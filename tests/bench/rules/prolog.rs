//! SWI-Prolog with the same facts and rules in memory. Every predicate that something concludes is tabled.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use super::university::{INVERSES, Literal, RULES, TRANSITIVE, hierarchy, literals};

/// It keeps no table from one query to the next, as Lectern keeps none, and it times only the search.
const SERVER: &str = r#"
    serve :- read(Query), answer(Query).
    answer(end_of_file).
    answer(Row - Goal) :-
        abolish_all_tables, get_time(Began), findall(Row, Goal, Found), sort(Found, Rows), get_time(Ended),
        Milliseconds is (Ended - Began) * 1000, length(Rows, Count), format("~w~n~w~n", [Milliseconds, Count]),
        forall(member(Values, Rows), (atomic_list_concat(Values, ' ', Line), writeln(Line))), flush_output, serve.
"#;

pub struct Prolog {
    child: Child,
    output: Lines<BufReader<ChildStdout>>,
}

fn term(word: &str) -> String {
    word.strip_prefix('?').map_or_else(|| format!("'{word}'"), str::to_uppercase)
}

fn goal(literal: &Literal) -> String {
    format!("'{}_'({})", literal[0], Vec::from_iter(literal[1..].iter().map(|word| term(word))).join(", "))
}

fn goals(literals: &[Literal]) -> String {
    Vec::from_iter(literals.iter().map(goal)).join(", ")
}

/// Gives each rule and each declaration as a conclusion, and then its conditions.
fn clauses() -> Vec<Vec<Literal>> {
    let mut clauses = Vec::from_iter(RULES.map(String::from));
    for [lower, upper] in hierarchy() {
        let variables = if upper.contains(char::is_uppercase) { "?x ?y" } else { "?x" };
        clauses.push(format!("{upper} {variables}; {lower} {variables}"));
    }
    for [a, b] in INVERSES {
        clauses.extend([format!("{a} ?x ?y; {b} ?y ?x"), format!("{b} ?x ?y; {a} ?y ?x")]);
    }
    clauses.iter().map(|clause| literals(clause)).collect()
}

impl Prolog {
    pub fn with(facts: &[Literal], file: &Path) -> Self {
        let (clauses, mut program) = (clauses(), String::from(":- style_check(-discontiguous).\n") + SERVER);
        for (name, arity) in BTreeSet::from_iter(clauses.iter().map(|own| (&own[0][0], own[0].len() - 1))) {
            writeln!(program, ":- table '{name}_'/{arity}.").unwrap();
        }
        for clause in &clauses {
            writeln!(program, "{} :- {}.", goal(&clause[0]), goals(&clause[1..])).unwrap();
        }
        // A chain is walked from whichever end is known.
        let chain = format!("'{TRANSITIVE}_'");
        writeln!(
            program,
            ":- table {chain}/2.
             {chain}(X, Z) :- link(X, Z).
             {chain}(X, Z) :- ( nonvar(X) -> {chain}(X, Y), link(Y, Z) ; {chain}(Y, Z), link(X, Y) )."
        )
        .unwrap();
        for fact in facts {
            writeln!(program, "{}.", goal(fact).replace(&chain, "link")).unwrap();
        }
        std::fs::write(file, program).unwrap();
        let mut command = Command::new("swipl");
        command.args(["--quiet", "--table-space=8g", "-g", "prompt(_, ''), serve", "-t", "halt"]).arg(file);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("SWI-Prolog is installed");
        Self { output: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    /// Gives the milliseconds of the search, and each answer's values with spaces between them, in order.
    pub fn ask(&mut self, query: &[Literal], variables: &[String]) -> (f64, Vec<String>) {
        let row = Vec::from_iter(variables.iter().map(|own| term(own))).join(", ");
        writeln!(self.child.stdin.as_ref().unwrap(), "[{row}] - ({}).", goals(query)).unwrap();
        let mut next = || self.output.next().expect("Prolog's answer").unwrap();
        let (milliseconds, count) = (next().parse().unwrap(), next().parse().unwrap());
        let mut rows = Vec::from_iter(std::iter::repeat_with(next).take(count));
        rows.sort();
        (milliseconds, rows)
    }
}

impl Drop for Prolog {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        self.child.wait().unwrap();
    }
}
