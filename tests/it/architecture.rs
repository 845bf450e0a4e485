//! The rules of `docs/architecture.md` that the compiler does not keep, checked on the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use diesel::sql_types::Text;
use diesel::{Connection, QueryableByName, RunQueryDsl, SqliteConnection};

use crate::support::{Database, TestApp, project_file, project_text};

/// From the top. A module may import only from the layers below its own.
const LAYERS: [&[&str]; 9] = [
    &["cli"],
    &["api", "pages"],
    &["http"],
    &["service"],
    &["store", "formats", "render"],
    &["event"],
    &["model"],
    &["tournament"],
    &["rules"],
];

struct SourceFile {
    /// Such as `["service", "rounds", "draft"]`.
    module: Vec<String>,
    /// Without comments.
    code: String,
}

impl SourceFile {
    fn name(&self) -> String {
        self.module.join("::")
    }

    /// Every path into this crate that it names, from the crate's root.
    fn imports(&self) -> Vec<Vec<String>> {
        // A unit test's `super` is the file itself, and its imports do not bind the product.
        let code = self.code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let mut imports = Vec::new();
        for root in ["crate::", "super::"] {
            for (start, _) in code.match_indices(root) {
                if !code[..start].ends_with("super::") {
                    let paths = expand(path_at(&code[start..]));
                    imports.extend(paths.iter().map(|path| self.resolve(path)));
                }
            }
        }
        imports
    }

    fn resolve(&self, path: &str) -> Vec<String> {
        let mut resolved = self.module.clone();
        for segment in path.split("::").map(str::trim) {
            match segment {
                "crate" => resolved.clear(),
                "super" => drop(resolved.pop()),
                name => resolved.push(name.to_owned()),
            }
        }
        resolved
    }
}

/// The path that `code` starts with, and any group in braces that ends it.
fn path_at(code: &str) -> &str {
    let mut depth = 0;
    for (index, letter) in code.char_indices() {
        match letter {
            '{' => depth += 1,
            '}' if depth == 1 => return &code[..=index],
            '}' if depth > 1 => depth -= 1,
            _ if depth > 0 || letter.is_alphanumeric() || letter == '_' || letter == ':' => {}
            _ => return &code[..index],
        }
    }
    code
}

/// `a::{b, c::{d, e}}` gives `a::b`, `a::c::d` and `a::c::e`.
fn expand(path: &str) -> Vec<String> {
    let Some((prefix, mut rest)) = path.split_once('{') else {
        return vec![path.to_owned()];
    };
    let mut paths = Vec::new();
    while let Some(start) = rest.find(|letter: char| letter.is_alphanumeric() || letter == '_') {
        let item = path_at(&rest[start..]);
        paths.extend(expand(item).iter().map(|tail| format!("{prefix}{tail}")));
        rest = &rest[start + item.len()..];
    }
    paths
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in std::fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

/// The files of one top-level module.
fn sources(module: &str) -> Vec<SourceFile> {
    let root = project_file("src");
    let mut sources = Vec::new();
    for path in rust_files(&root.join(module)) {
        let relative = path.strip_prefix(&root).unwrap().with_extension("");
        let segments = relative
            .iter()
            .map(|segment| segment.to_str().unwrap().to_owned());
        let text = std::fs::read_to_string(&path).unwrap();
        let code: Vec<&str> = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        sources.push(SourceFile {
            module: segments.filter(|segment| segment != "mod").collect(),
            code: code.join("\n"),
        });
    }
    assert!(!sources.is_empty(), "src/{module} has no files");
    sources
}

fn depth_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// Follows imports from the last module of `trail`, and returns the trail if it meets itself.
fn find_circle<'a>(
    imports: &'a BTreeMap<String, BTreeSet<String>>,
    trail: &[&'a str],
) -> Option<Vec<&'a str>> {
    for next in imports.get(*trail.last()?)? {
        let longer = [trail, &[next.as_str()]].concat();
        if trail.contains(&next.as_str()) {
            return Some(longer);
        }
        if let Some(circle) = find_circle(imports, &longer) {
            return Some(circle);
        }
    }
    None
}

#[test]
fn grouped_and_relative_imports_are_read_as_paths_from_the_root() {
    let file = SourceFile {
        module: vec!["service".into(), "games".into()],
        code: "use super::{log, rounds::{self, draft}};\nfn f() { crate::store::open() }".into(),
    };

    let imports: Vec<String> = file.imports().iter().map(|path| path.join("::")).collect();

    assert_eq!(
        imports,
        [
            "store::open",
            "service::log",
            "service::rounds::self",
            "service::rounds::draft"
        ]
    );
}

#[test]
fn every_folder_of_the_source_has_a_layer() {
    for entry in std::fs::read_dir(project_file("src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(path.is_file() || depth_of(name).is_some(), "{name}");
    }
}

#[test]
fn imports_point_down_the_layers() {
    for module in LAYERS.concat() {
        for file in sources(module) {
            for import in file.imports() {
                let Some(target) = import.first().filter(|target| *target != module) else {
                    continue;
                };
                let is_test = file
                    .module
                    .iter()
                    .any(|segment| segment.starts_with("test"));
                assert!(
                    is_test || depth_of(target) > depth_of(module),
                    "{} imports {target}",
                    file.name()
                );
            }
        }
    }
}

#[test]
fn routes_and_pages_reach_the_database_only_through_the_service() {
    for file in ["api", "pages", "http"].into_iter().flat_map(sources) {
        let imports = file.imports();
        let mut targets = imports.iter().filter_map(|import| import.first());
        assert!(targets.all(|target| target != "store"), "{}", file.name());
    }
}

#[test]
fn the_folders_of_the_service_import_each_other_in_no_circle() {
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for file in sources("service") {
        let Some(folder) = file.module.get(1) else {
            // Otherwise a re-export there could hide a circle.
            assert!(
                !file.code.contains("use "),
                "service/mod.rs only declares modules"
            );
            continue;
        };
        for import in file.imports() {
            if let [root, other, ..] = &import[..]
                && root == "service"
                && other != folder
            {
                imports
                    .entry(folder.clone())
                    .or_default()
                    .insert(other.clone());
            }
        }
    }

    assert!(imports["rounds"].contains("core"));
    for folder in imports.keys() {
        assert_eq!(find_circle(&imports, &[folder]), None);
    }
}

#[test]
fn the_domain_knows_no_connection_clock_or_chance() {
    let impure = [
        "diesel",
        "actix",
        "tokio",
        "mut Conn",
        "::now(",
        "SystemTime",
        "rand::random",
        "rand::rng(",
        "std::fs",
        "std::net",
        "std::env",
    ];
    for file in ["event", "model", "tournament", "rules"]
        .into_iter()
        .flat_map(sources)
        .filter(|file| !file.name().split("::").any(|module| module == "tests"))
    {
        for name in impure {
            assert!(!file.code.contains(name), "{} names {name}", file.name());
        }
    }
}

#[test]
fn versions_are_raised_in_one_place() {
    let files = LAYERS.concat().into_iter().flat_map(sources);

    let raising: Vec<String> = files
        .filter(|file| file.code.contains("version +"))
        .map(|file| file.name())
        .collect();

    assert_eq!(raising, ["model::version"]);
}

#[derive(QueryableByName)]
struct Column {
    #[diesel(sql_type = Text)]
    name: String,
}

/// Each record must in turn name every column that `store::schema` declares, or it does not compile.
#[test]
fn the_store_declares_every_column_that_the_migrations_make() {
    let app = TestApp::start_on(Database::sqlite());
    let mut conn = SqliteConnection::establish(&app.database.location).unwrap();
    let all_columns = "SELECT t.name || '.' || c.name AS name \
        FROM sqlite_schema t, pragma_table_info(t.name) c \
        WHERE t.type = 'table' AND t.name NOT GLOB 'sqlite_*' AND t.name NOT GLOB '__*'";
    let migrated: Vec<Column> = diesel::sql_query(all_columns).load(&mut conn).unwrap();
    let migrated: BTreeSet<String> = migrated.into_iter().map(|column| column.name).collect();

    let mut declared = BTreeSet::new();
    for table in project_text("src/store/schema.rs")
        .split("diesel::table! {")
        .skip(1)
    {
        let name = table.split_whitespace().next().unwrap();
        for (column, _) in table.lines().filter_map(|line| line.split_once(" -> ")) {
            if !column.contains("joinable") {
                declared.insert(format!("{name}.{}", column.trim()));
            }
        }
    }

    assert_eq!(declared, migrated);
}

/// Of two types with one name, the spec would silently describe only one.
#[test]
fn no_two_schemas_have_one_name() {
    let first_word = |text: &str| {
        text.split(|sign: char| !sign.is_alphanumeric())
            .next()
            .unwrap()
            .to_owned()
    };
    let mut names = BTreeSet::new();
    for file in ["api", "service", "model"].into_iter().flat_map(sources) {
        let items = file.code.split("#[derive(").skip(1);
        for item in items.filter(|item| item.split(')').next().unwrap().contains("ToSchema")) {
            let keywords = ["struct ", "enum "].map(|keyword| item.split_once(keyword));
            let (attributes, rest) = keywords
                .into_iter()
                .flatten()
                .min_by_key(|(before, _)| before.len())
                .unwrap();
            if rest.starts_with('$') {
                continue;
            }
            let name = first_word(
                attributes
                    .split_once("(as = ")
                    .map_or(rest, |(_, alias)| alias),
            );
            assert!(names.insert(name.clone()), "{name} in {}", file.name());
        }
    }
    assert!(names.len() > 200);
}
