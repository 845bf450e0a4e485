//! Whether two names can be one person's, however each is spelled, spaced and ordered.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::fold;

/// Nobody has this many namesakes. It bounds the work for a file that lists one name throughout.
const MOST_COMPARED: usize = 200;
/// How letters are written where a keyboard or a passport lacks them.
const DIGRAPHS: [(char, &str); 5] = [
    ('ä', "ae"),
    ('å', "aa"),
    ('ö', "oe"),
    ('ø', "oe"),
    ('ü', "ue"),
];

/// How much two people's names have in common, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// Mari Tamm and Tamm Mari, Mueller and Müller, Ivanov and Иванов.
    Likely,
    /// 王小明 and 王 小明, or a name and the native name that it stands for.
    Same,
    /// But for case and accents.
    Identical,
}

/// The names of one person, ready to be compared.
pub(crate) struct Names {
    printed: Name,
    native: Option<Name>,
}

impl Names {
    pub(crate) fn new(printed: &str, native: Option<&str>) -> Self {
        Self {
            printed: Name::new(printed),
            native: native.map(Name::new),
        }
    }

    /// Names that have any likeness share one of these.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.all().map(|name| name.key.as_str())
    }

    pub(crate) fn likeness(&self, other: &Self) -> Option<Likeness> {
        if self.printed.folded == other.printed.folded {
            return Some(Likeness::Identical);
        }
        if self.is_known_as(&other.printed) || other.is_known_as(&self.printed) {
            return Some(Likeness::Same);
        }
        let is_likely = self.all().any(|name| other.may_be_known_as(name));
        is_likely.then_some(Likeness::Likely)
    }

    /// Whether their own scripts tell the two apart, as with 王伟 and 王威, who are both Wang Wei.
    pub(crate) fn differ_natively(&self, other: &Self) -> bool {
        match (self.in_own_script(), other.in_own_script()) {
            (Some(one), Some(other)) => !one.may_be(other),
            _ => false,
        }
    }

    /// Whether this is no more than the other's native name.
    pub(crate) fn is_native_name_of(&self, other: &Self) -> bool {
        let Some(native) = &other.native else {
            return false;
        };
        !self.printed.is_latin() && self.printed.may_be(native) && other.printed.is_latin()
    }

    fn all(&self) -> impl Iterator<Item = &Name> {
        std::iter::once(&self.printed).chain(&self.native)
    }

    fn in_own_script(&self) -> Option<&Name> {
        self.native.as_ref().or_else(|| {
            let is_native = !self.printed.is_latin();
            is_native.then_some(&self.printed)
        })
    }

    fn is_known_as(&self, name: &Name) -> bool {
        self.all().any(|own| own.unspaced == name.unspaced)
    }

    fn may_be_known_as(&self, name: &Name) -> bool {
        self.all().any(|own| own.may_be(name))
    }
}

/// Items, each filed under the keys of someone's names.
#[derive(Default)]
pub(crate) struct ByName<T>(HashMap<String, Vec<T>>);

impl<T: Copy + Ord> ByName<T> {
    pub(crate) fn add(&mut self, names: &Names, item: T) {
        for key in names.keys() {
            let items = self.0.entry(key.to_owned()).or_default();
            if items.len() < MOST_COMPARED && items.last() != Some(&item) {
                items.push(item);
            }
        }
    }

    /// In their order. Among them are the items of all names that have any likeness to these.
    pub(crate) fn near(&self, names: &Names) -> Vec<T> {
        let filed = names.keys().filter_map(|key| self.0.get(key));
        let mut items: Vec<T> = filed.flatten().copied().collect();
        items.sort_unstable();
        items.dedup();
        items
    }
}

struct Name {
    folded: String,
    unspaced: String,
    /// Without accents and, if that differs, with digraphs in their place.
    spellings: Vec<Words>,
    transliterated: Words,
    key: String,
}

impl Name {
    fn new(name: &str) -> Self {
        let folded = fold(name);
        let mut spellings = vec![Words::of(&folded)];
        if let Some(with_digraphs) = with_digraphs(name) {
            spellings.push(Words::of(&with_digraphs));
        }
        let transliterated = Words::transliterated(&folded);
        Self {
            unspaced: unspaced(&folded),
            key: transliterated.key(),
            spellings,
            transliterated,
            folded,
        }
    }

    fn is_latin(&self) -> bool {
        self.spellings[0].letters.is_ascii()
    }

    fn may_be(&self, other: &Self) -> bool {
        // Many names in one script share a transliteration, so it is held only against Latin letters.
        if self.is_latin() != other.is_latin() {
            return self.transliterated.may_be(&other.transliterated);
        }
        self.spellings
            .iter()
            .any(|own| other.spellings.iter().any(|spelling| own.may_be(spelling)))
    }
}

/// The letters of a name, and where its words start.
struct Words {
    letters: String,
    starts: Vec<usize>,
}

impl Words {
    fn of(folded: &str) -> Self {
        let mut letters = String::new();
        let mut starts = Vec::new();
        for word in folded.split(|letter: char| !letter.is_alphanumeric()) {
            if word.is_empty() {
                continue;
            }
            starts.push(letters.len());
            letters.push_str(word);
            // Numbers must not run together, or Player 1 23 would be Player 12 3.
            if word.ends_with(|letter: char| letter.is_ascii_digit()) {
                letters.push('.');
            }
        }
        Self { letters, starts }
    }

    fn transliterated(folded: &str) -> Self {
        Self::of(&deunicode::deunicode(folded).to_lowercase())
    }

    fn may_be(&self, other: &Self) -> bool {
        self.can_be_turned_into(other) || other.can_be_turned_into(self)
    }

    /// Whether moving some first words to the end, or none, gives the other's letters.
    fn can_be_turned_into(&self, other: &Self) -> bool {
        self.starts.iter().any(|start| {
            let (front, back) = self.letters.split_at(*start);
            other.letters.strip_prefix(back) == Some(front)
        })
    }

    /// The letters as a ring, read from where they sort first, so that the order of the words is
    /// lost. Digraphs add only an A or an E, so those are left out.
    fn key(&self) -> String {
        let ring: String = self
            .letters
            .chars()
            .filter(|letter| letter.is_ascii() && !matches!(letter, 'a' | 'e'))
            .collect();
        let twice = ring.repeat(2);
        let readings = (0..ring.len()).map(|start| &twice[start..start + ring.len()]);
        format!("{:.100}", readings.min().unwrap_or_default())
    }
}

/// What the register finds a name's namesakes by. See [`Names::keys`].
pub(super) fn key(name: &str) -> String {
    Words::transliterated(&fold(name)).key()
}

/// Folded, with Müller as Mueller. `None` for a text without such letters.
pub(super) fn with_digraphs(text: &str) -> Option<String> {
    if text.is_ascii() {
        return None;
    }
    let lower_case = text.nfc().collect::<String>().to_lowercase();
    let mut spelled = lower_case.clone();
    for (letter, digraph) in DIGRAPHS {
        spelled = spelled.replace(letter, digraph);
    }
    (spelled != lower_case).then(|| fold(&spelled))
}

/// With single spaces, and none in Chinese, Japanese and Korean, where they are a matter of taste.
pub(crate) fn unspaced(name: &str) -> String {
    let mut unspaced = String::new();
    let words = name.split(|letter: char| letter.is_whitespace() || letter == '・');
    for word in words.filter(|word| !word.is_empty()) {
        if !unspaced.is_empty() && !word.starts_with(is_east_asian) {
            unspaced.push(' ');
        }
        unspaced.push_str(word);
    }
    unspaced
}

/// The letters of these scripts are twice as wide as others.
pub(super) fn is_east_asian(letter: char) -> bool {
    letter.width() == Some(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From `printed name` or `printed name/native name`.
    fn names(text: &str) -> Names {
        match text.split_once('/') {
            Some((printed, native)) => Names::new(printed, Some(native)),
            None => Names::new(text, None),
        }
    }

    #[track_caller]
    fn assert_likeness(expected: Option<Likeness>, pairs: &[(&str, &str)]) {
        for pair in pairs {
            let one = names(pair.0);
            let other = names(pair.1);
            assert_eq!(one.likeness(&other), expected, "{pair:?}");
            assert_eq!(other.likeness(&one), expected, "{pair:?}");

            let share_a_key = one.keys().any(|key| other.keys().any(|it| it == key));
            assert!(share_a_key || expected.is_none(), "{pair:?}");
        }
    }

    #[test]
    fn case_and_accents_make_no_difference() {
        let pairs = [("MÄE Tõnu", "Mae Tonu"), ("Ёлкин Пётр", "Елкин Петр")];
        assert_likeness(Some(Likeness::Identical), &pairs);
    }

    #[test]
    fn a_native_name_is_the_same_alone_and_with_any_spaces() {
        let pairs = [
            ("王小明", "王 小明"),
            ("山田　太郎", "山田太郎"),
            ("김 하늘", "김하늘"),
            ("王小明", "Wang Xiaoming/王 小明"),
            ("Иванов Пётр", "Ivanov Pyotr/Иванов Петр"),
        ];
        assert_likeness(Some(Likeness::Same), &pairs);
    }

    #[test]
    fn another_order_spelling_or_script_is_likely() {
        let pairs = [
            ("Mari Tamm", "Tamm Mari"),
            ("Anouk de Vrieze", "de Vrieze Anouk"),
            ("Mueller Joerg", "Jörg Müller"),
            ("Aaberg Soeren", "Åberg Søren"),
            ("Xiao-Ming Wang", "Wang Xiaoming"),
            ("O'Neil Pat", "ONeil Pat"),
            ("小明 王", "王小明"),
            ("王小明", "Wang Xiaoming"),
            ("Пётр Иванов", "Ivanov Petr"),
            ("Wang Hsiao-ming/王小明", "Wang Xiaoming/王小明"),
        ];
        assert_likeness(Some(Likeness::Likely), &pairs);
    }

    #[test]
    fn other_names_have_no_likeness() {
        let pairs = [
            ("Tamm Mari", "Tamm Maria"),
            ("Wang Yue", "Wang Yu"),
            ("王伟", "王威"),
            ("Player 1 23", "Player 12 3"),
            ("?", "!"),
        ];
        assert_likeness(None, &pairs);
    }

    #[test]
    fn native_names_tell_people_apart_only_if_they_cannot_be_one() {
        let differ = |one, other| names(one).differ_natively(&names(other));
        assert!(differ("Wang Wei/王伟", "Wang Wei/王威"));
        assert!(differ("王伟", "Wang Wei/王威"));
        assert!(!differ("Wang Wei", "Wang Wei/王威"));
        assert!(!differ("Ivanov/Пётр Иванов", "Ivanov/Иванов Пётр"));
    }
}
