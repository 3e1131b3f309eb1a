//! Universities of the shape that the Lehigh University Benchmark gives them, with its kinds of rule and query.

use fastrand::Rng;

/// A functor, and then its arguments.
pub type Literal = Vec<String>;

/// Each type or relation, and then those directly under it.
const HIERARCHY: [&str; 13] = [
    "thing person organisation work publication",
    "person student employee graduate_student teaching_assistant research_assistant",
    "student undergraduate",
    "employee faculty",
    "faculty professor lecturer",
    "professor full_professor associate_professor assistant_professor chair",
    "organisation university department research_group",
    "work course",
    "course graduate_course",
    "publication article",
    "memberOf worksFor",
    "worksFor headOf",
    "degreeFrom firstDegreeFrom mastersDegreeFrom doctorateFrom",
];
pub const INVERSES: [[&str; 2]; 2] = [["hasAlumnus", "degreeFrom"], ["hasMember", "memberOf"]];
pub const TRANSITIVE: &str = "partOf";
/// Each rule's conclusion, and then its conditions.
pub const RULES: [&str; 4] = [
    "student ?x; takesCourse ?x ?y; course ?y; person ?x",
    "chair ?x; headOf ?x ?y; department ?y; person ?x",
    "employee ?x; worksFor ?x ?y; organisation ?y; person ?x",
    "teaching_assistant ?x; assists ?x ?y; course ?y; person ?x",
];
/// The queries that a term pins, with their literals in the best order for Prolog. A capital letter stands for a term.
pub const PINNED: [&str; 10] = [
    "takesCourse ?x C; graduate_student ?x",
    "writtenBy ?x P; publication ?x",
    "worksFor ?x D; professor ?x; called ?x ?name; email ?x ?address; telephone ?x ?number",
    "memberOf ?x D; person ?x",
    "teaches P ?y; course ?y; takesCourse ?x ?y; student ?x",
    "partOf ?y U; department ?y; memberOf ?x ?y; student ?x; email ?x ?address",
    "takesCourse ?x C; student ?x",
    "partOf ?x U; research_group ?x",
    "partOf ?y U; department ?y; worksFor ?x ?y; chair ?x",
    "hasAlumnus U ?x; person ?x",
];
/// The queries that go through a whole class.
pub const OPEN: [&str; 4] = [
    "department ?z; partOf ?z ?y; university ?y; firstDegreeFrom ?x ?y; memberOf ?x ?z; graduate_student ?x",
    "student ?x",
    "advisor ?x ?y; teaches ?y ?z; takesCourse ?x ?z; student ?x; faculty ?y; course ?z",
    "undergraduate ?x",
];

const DEPARTMENTS: usize = 15;
/// Degrees come from so many universities, of which only the first few are described.
const UNIVERSITIES: usize = 1000;

/// Reads literals that are parted by semicolons.
pub fn literals(text: &str) -> Vec<Literal> {
    text.split(';').map(|own| own.split_whitespace().map(String::from).collect()).collect()
}

/// Gives each type or relation with one that is directly over it.
pub fn hierarchy() -> Vec<[&'static str; 2]> {
    let pairs = |names: Vec<&'static str>| Vec::from_iter(names[1..].iter().map(|lower| [*lower, names[0]]));
    HIERARCHY.iter().flat_map(|line| pairs(line.split(' ').collect())).collect()
}

/// Whole departments, with at least so many facts in all.
pub struct Universities {
    pub facts: Vec<Literal>,
    departments: usize,
    rng: Rng,
}

impl Universities {
    pub fn with(size: usize) -> Self {
        let mut universities = Self { facts: Vec::new(), departments: 0, rng: Rng::with_seed(1) };
        while universities.facts.len() < size {
            universities.add_department();
        }
        universities
    }

    /// Gives a query with terms that differ from round to round.
    pub fn query(&self, text: &str, round: usize) -> Vec<Literal> {
        let department = Rng::with_seed(round as u64).usize(..self.departments);
        let term = |word: String| match word.as_str() {
            "U" => format!("University{}", round % (self.departments / DEPARTMENTS).max(1)),
            "D" => format!("Department{department}"),
            "P" => format!("Department{department}Teacher{}", round % 25),
            "C" => format!("Department{department}Seminar{}", round % 25),
            _ => word,
        };
        literals(text).into_iter().map(|literal| literal.into_iter().map(term).collect()).collect()
    }

    fn state(&mut self, words: &[&str]) {
        self.facts.push(words.iter().map(ToString::to_string).collect());
    }

    fn add_person(&mut self, name: &str, kind: &str, degrees: &[&str]) {
        self.state(&[kind, name]);
        for relation in ["called", "email", "telephone"] {
            self.state(&[relation, name, &format!("\"{relation} of {name}\"")]);
        }
        for degree in degrees {
            let university = format!("University{}", self.rng.usize(..UNIVERSITIES));
            self.state(&[degree, name, &university]);
        }
    }

    /// Relates the name to a few different ones of the choices.
    fn choose(
        &mut self,
        relation: &str,
        name: &str,
        choices: &[String],
        count: std::ops::RangeInclusive<usize>,
    ) {
        let count = self.rng.usize(count);
        for choice in self.rng.choose_multiple(choices.iter(), count) {
            self.state(&[relation, name, choice]);
        }
    }

    fn add_department(&mut self) {
        let department = format!("Department{}", self.departments);
        let university = format!("University{}", self.departments / DEPARTMENTS);
        if self.departments.is_multiple_of(DEPARTMENTS) {
            self.state(&["university", &university]);
        }
        self.departments += 1;
        self.state(&["department", &department]);
        self.state(&["partOf", &department, &university]);
        let named = |what: &str, count: usize| {
            Vec::from_iter((0..count).map(|own| format!("{department}{what}{own}")))
        };
        for group in named("Group", self.rng.usize(10..=20)) {
            self.state(&["research_group", &group]);
            self.state(&["partOf", &group, &department]);
        }
        let teachers = named("Teacher", self.rng.usize(30..=42));
        let (courses, seminars) =
            (named("Course", teachers.len() * 3 / 2), named("Seminar", teachers.len() * 3 / 2));
        for (kind, names) in [("course", &courses), ("graduate_course", &seminars)] {
            for (course, teacher) in names.iter().zip(teachers.iter().cycle()) {
                self.state(&[kind, course]);
                self.state(&["called", course, &format!("\"{course}\"")]);
                self.state(&["teaches", teacher, course]);
            }
        }
        self.add_teachers(&department, &teachers);
        for student in named("Undergraduate", teachers.len() * self.rng.usize(8..=14)) {
            self.add_person(&student, "undergraduate", &[]);
            self.state(&["memberOf", &student, &department]);
            self.choose("takesCourse", &student, &courses, 2..=4);
            let advisors = usize::from(self.rng.usize(..5) == 0);
            self.choose("advisor", &student, &teachers, advisors..=advisors);
        }
        for student in named("Graduate", teachers.len() * self.rng.usize(3..=4)) {
            self.add_person(&student, "graduate_student", &["firstDegreeFrom"]);
            self.state(&["memberOf", &student, &department]);
            self.choose("takesCourse", &student, &seminars, 1..=3);
            self.choose("advisor", &student, &teachers, 1..=1);
            match self.rng.usize(..4) {
                0 => self.choose("assists", &student, &courses, 1..=1),
                1 => self.state(&["research_assistant", &student]),
                _ => {}
            }
        }
    }

    fn add_teachers(&mut self, department: &str, teachers: &[String]) {
        let ranks = ["full_professor", "associate_professor", "assistant_professor", "lecturer"];
        for (teacher, rank) in teachers.iter().zip(ranks.iter().cycle()) {
            self.add_person(teacher, rank, &["firstDegreeFrom", "mastersDegreeFrom", "doctorateFrom"]);
            self.state(&["worksFor", teacher, department]);
            for paper in (0..self.rng.usize(5..=18)).map(|own| format!("{teacher}Paper{own}")) {
                self.state(&["article", &paper]);
                self.state(&["called", &paper, &format!("\"{paper}\"")]);
                self.state(&["writtenBy", &paper, teacher]);
            }
        }
        self.state(&["headOf", &teachers[0], department]);
    }
}
