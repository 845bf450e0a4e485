//! A game's result, as people write it.

use unicode_normalization::UnicodeNormalization;

use crate::formats::Flaw;
use crate::formats::spreadsheet::cells;
use crate::tournament::{GameResult, SeatResult};

/// What people put after a result to say that the game was not played.
const FORFEIT_MARKS: [&str; 7] = ["(ff)", "ff", "f", "(forfeit)", "forfeit", "w/o", "k"];

/// From both sides, as in `1-0`, `½:½` or `+/-`, or from the first player's alone, as in `0,5`.
pub(super) fn read(cell: &str) -> Result<GameResult, Flaw> {
    let written = cells::value(cell)?.ok_or_else(|| Flaw::new("no_score", ""))?;
    // NFKC turns full-width digits into plain ones, and ½ into a fraction with its own slash.
    let plain: String = written
        .nfkc()
        .filter(|sign| !sign.is_whitespace())
        .collect();
    let plain = plain
        .to_lowercase()
        .replace(['–', '—', '−'], "-")
        .replace("1⁄2", ".5")
        .replace("1/2", ".5");

    let marked = FORFEIT_MARKS
        .iter()
        .find_map(|mark| plain.strip_suffix(mark));
    let result = match marked {
        Some(rest) => result_in(rest).and_then(as_a_forfeit),
        // A spreadsheet takes 1:0 for a time of day, and may add its seconds.
        None => result_in(&plain).or_else(|| result_in(plain.strip_suffix(":00")?)),
    };
    result.ok_or_else(|| Flaw::new("bad_score", written))
}

fn result_in(text: &str) -> Option<GameResult> {
    if let Some(first) = side(text).filter(|_| text != "-") {
        return GameResult::new(first, opposite(first));
    }
    if let "+-" | "-+" = text {
        return result_in(&format!("{}:{}", &text[..1], &text[1..]));
    }
    let mut marks = text.match_indices(['-', ':', '/']);
    marks.find_map(|(place, _)| GameResult::new(side(&text[..place])?, side(&text[place + 1..])?))
}

fn side(text: &str) -> Option<SeatResult> {
    match text {
        "+" => Some(SeatResult::ForfeitWin),
        "-" => Some(SeatResult::ForfeitLoss),
        "=" => Some(SeatResult::Draw),
        // A sign before a number is no part of a score.
        _ if text.starts_with(['+', '-']) => None,
        number => match number.replace(',', ".").parse::<f64>().ok()? {
            1.0 => Some(SeatResult::Win),
            0.5 => Some(SeatResult::Draw),
            0.0 => Some(SeatResult::Loss),
            _ => None,
        },
    }
}

const fn opposite(result: SeatResult) -> SeatResult {
    match result {
        SeatResult::Win => SeatResult::Loss,
        SeatResult::Draw => SeatResult::Draw,
        SeatResult::Loss => SeatResult::Win,
        SeatResult::ForfeitWin => SeatResult::ForfeitLoss,
        SeatResult::ForfeitLoss => SeatResult::ForfeitWin,
    }
}

/// `None` for a draw, which nobody gets by forfeit.
fn as_a_forfeit(result: GameResult) -> Option<GameResult> {
    let forfeited = |side: SeatResult| match side {
        SeatResult::Win | SeatResult::ForfeitWin => Some(SeatResult::ForfeitWin),
        SeatResult::Loss | SeatResult::ForfeitLoss => Some(SeatResult::ForfeitLoss),
        SeatResult::Draw => None,
    };
    GameResult::new(forfeited(result.first)?, forfeited(result.second)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_result_is_read_in_all_its_spellings() {
        let spellings: [(&str, &[&str]); 7] = [
            (
                "1 : 0",
                &[
                    "1-0",
                    "1:0",
                    "1 – 0",
                    "1",
                    "1,0",
                    "１－０",
                    "1:00",
                    "01:00:00",
                    "1.0-0.0",
                ],
            ),
            ("0 : 1", &["0-1", "0:1", "0", "0:01", "00:01:00"]),
            (
                "½ : ½",
                &[
                    "½-½", "½", "0,5", "0.5", "0,5:0,5", "1/2-1/2", "1/2", "=", "=-=", "'=",
                ],
            ),
            ("0 : 0", &["0-0", "0:0"]),
            (
                "+ : −",
                &["+/-", "+:-", "+ - -", "+-", "+", "1-0 ff", "'+/-"],
            ),
            ("− : +", &["-/+", "−:+", "--+", "-+", "0-1 (forfeit)"]),
            ("− : −", &["-/-", "-:-", "0-0 ff"]),
        ];
        for (signs, written) in spellings {
            for cell in written {
                assert_eq!(
                    read(cell).map(GameResult::signs).as_deref(),
                    Ok(signs),
                    "{cell}"
                );
            }
        }
    }

    #[test]
    fn what_could_be_something_else_is_refused() {
        for cell in [
            "1-1",
            "2-0",
            "1-½",
            "+:0",
            "½-½ ff",
            "-1",
            "2000-01-01",
            "Jan-00",
            "won",
        ] {
            assert_eq!(
                read(cell).map_err(|flaw| flaw.code),
                Err("bad_score"),
                "{cell}"
            );
        }
        assert_eq!(read("-").map_err(|flaw| flaw.code), Err("no_score"));
    }
}
