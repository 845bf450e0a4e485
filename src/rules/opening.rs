//! The 26 named patterns of the first three stones.

use std::fmt;

use super::{Point, Symmetry};

/// One of the 26 patterns of the first three stones.
///
/// ```
/// use tengen::rules::{Opening, Refusal};
///
/// let opening = Opening::classify(["h8".parse()?, "g8".parse()?, "g7".parse()?]).expect("a pattern");
/// assert_eq!((opening.code(), opening.name(), opening.japanese()), ("D4", "Kagetsu", "花月"));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Opening(u8);

/// One line of the table of openings.
struct Row {
    code: &'static str,
    /// The third stone's offset from the centre: to the right, and up.
    third: (i32, i32),
    name: &'static str,
    japanese: &'static str,
    chinese: &'static str,
    korean: &'static str,
}

const fn row(
    code: &'static str,
    third: (i32, i32),
    name: &'static str,
    japanese: &'static str,
    chinese: &'static str,
    korean: &'static str,
) -> Row {
    Row {
        code,
        third,
        name,
        japanese,
        chinese,
        korean,
    }
}

/// The third stones are those for a second stone on `h9` (direct) or `i9` (indirect).
const ROWS: [Row; 26] = [
    row("D1", (0, 2), "Kansei", "寒星", "寒星", "한성"),
    row("D2", (1, 2), "Keigetsu", "渓月", "溪月", "계월"),
    row("D3", (2, 2), "Sosei", "疎星", "疏星", "소성"),
    row("D4", (1, 1), "Kagetsu", "花月", "花月", "화월"),
    row("D5", (2, 1), "Zangetsu", "残月", "残月", "잔월"),
    row("D6", (1, 0), "Ugetsu", "雨月", "雨月", "우월"),
    row("D7", (2, 0), "Kinsei", "金星", "金星", "금성"),
    row("D8", (0, -1), "Shogetsu", "松月", "松月", "송월"),
    row("D9", (1, -1), "Kyugetsu", "丘月", "丘月", "구월"),
    row("D10", (2, -1), "Shingetsu", "新月", "新月", "신월"),
    row("D11", (0, -2), "Zuisei", "瑞星", "瑞星", "서성"),
    row("D12", (1, -2), "Sangetsu", "山月", "山月", "산월"),
    row("D13", (2, -2), "Yusei", "遊星", "游星", "유성"),
    row("I1", (2, 2), "Chosei", "長星", "长星", "장성"),
    row("I2", (2, 1), "Kyogetsu", "峡月", "峡月", "협월"),
    row("I3", (2, 0), "Kosei", "恒星", "恒星", "항성"),
    row("I4", (2, -1), "Suigetsu", "水月", "水月", "수월"),
    row("I5", (2, -2), "Ryusei", "流星", "流星", "유성"),
    row("I6", (1, 0), "Ungetsu", "雲月", "云月", "운월"),
    row("I7", (1, -1), "Hogetsu", "浦月", "浦月", "포월"),
    row("I8", (1, -2), "Rangetsu", "嵐月", "岚月", "남월"),
    row("I9", (0, -1), "Gingetsu", "銀月", "银月", "은월"),
    row("I10", (0, -2), "Myojo", "明星", "明星", "명성"),
    row("I11", (-1, -1), "Shagetsu", "斜月", "斜月", "사월"),
    row("I12", (-1, -2), "Meigetsu", "名月", "名月", "명월"),
    row("I13", (-2, -2), "Suisei", "彗星", "彗星", "혜성"),
];

impl Opening {
    pub(super) const D13: Self = Self(12);
    pub(super) const I13: Self = Self(25);

    /// D1 to D13, then I1 to I13.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ROWS.len() as u8).map(Self)
    }

    /// The opening that three stones form, under any symmetry about the centre.
    pub fn classify(stones: [Point; 3]) -> Option<Self> {
        let images = Symmetry::ALL.map(|symmetry| stones.map(|stone| symmetry.apply(stone)));
        Self::all().find(|opening| images.contains(&opening.stones()))
    }

    /// The opening with this code, in either case.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|opening| opening.code().eq_ignore_ascii_case(code))
    }

    /// `D1` to `D13` or `I1` to `I13`.
    pub fn code(self) -> &'static str {
        self.row().code
    }

    /// The reading of its Japanese name, such as `Kagetsu`.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// Its name in Japanese.
    pub fn japanese(self) -> &'static str {
        self.row().japanese
    }

    /// Its name in simplified Chinese.
    pub fn chinese(self) -> &'static str {
        self.row().chinese
    }

    /// The Korean reading of its name, such as `화월`. D13 and I5 read alike.
    pub fn korean(self) -> &'static str {
        self.row().korean
    }

    /// Whether the second stone is beside the first, and not diagonal to it.
    pub fn is_direct(self) -> bool {
        self <= Self::D13
    }

    /// Its three stones, the way round that books print them.
    pub fn stones(self) -> [Point; 3] {
        let second = if self.is_direct() { (0, 1) } else { (1, 1) };
        // Every offset is within two points of the centre, so the fallback is never taken.
        let at = |offset| Point::at_offset(offset).unwrap_or(Point::CENTRE);
        [Point::CENTRE, at(second), at(self.row().third)]
    }

    fn row(self) -> &'static Row {
        &ROWS[usize::from(self.0)]
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl fmt::Debug for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
