//! F5: from the contents of the blocks to forms and rows.

use crate::bugs::Bug::{self, *};
use crate::certificate::Row;
use crate::numbers::{Number, decimal};
use crate::verdict::{Checked, Stop, require};

const MALFORMED: Stop = Stop::Rejected("F5");

/// The options of each form, and the rows.
pub fn table(contents: &[Vec<u8>], bug: Bug) -> Checked<(Vec<Vec<usize>>, Vec<Row>)> {
    let contents = match bug {
        EntrySpansBlocks => vec![contents.concat()],
        OnlyFirstBlockRead => contents.iter().take(1).cloned().collect(),
        _ => contents.to_vec(),
    };
    require(!contents.is_empty() || bug != NoBlocksRefused, "F5")?;

    let (mut forms, mut rows) = (Vec::new(), Vec::new());
    let mut before = Vec::new();
    for (block, content) in contents.iter().enumerate() {
        if bug != KeepsAcrossBlocks {
            before.clear();
        }
        for line in lines(content, &mut before, bug)? {
            if line.is_empty() && bug == EmptyLinesSkipped {
                continue;
            }
            let (position, numbers) = words(&line, bug)?;
            if position == "=" || position.starts_with('=') && bug == FormByFirstByte {
                require(rows.is_empty() || bug == FormAfterRow, "F5")?;
                forms.push(numbers);
            } else {
                rows.push(Row {
                    position,
                    numbers,
                    block,
                });
            }
        }
    }
    let is_sorted = rows.is_sorted_by_key(|row| &row.position);
    require(is_sorted || bug != RowsMustBeSorted, "F6")?;
    Ok((forms, rows))
}

/// The lines of one content. `line` is the line before the first, and is left as the last.
fn lines(mut content: &[u8], line: &mut Vec<u8>, bug: Bug) -> Checked<Vec<String>> {
    require(!content.is_empty() || bug != EmptyBlockRefused, "F5")?;
    let mut lines = Vec::new();
    while let Some((&k, rest)) = content.split_first() {
        require(k != b'\n' || bug != SplitAtEveryLineFeed, "F5")?;
        require(k < 128 || bug != KeepIsSigned, "F5")?;
        let kept = usize::from(k);
        require(kept <= line.len() || bug == KeepsTooMuch, "F5")?;

        let end = match rest.iter().position(|&byte| byte == b'\n') {
            Some(end) => end,
            None if bug == LastEntryNeedNotEnd => rest.len(),
            None if bug == UnendedEntryIgnored => break,
            None => return Err(MALFORMED),
        };
        let could_keep_more = line.get(kept) == rest.first() && k < 255;
        require(!could_keep_more || bug != KeepMustBeLongest, "F6")?;
        line.truncate(kept);
        line.extend(&rest[..end]);
        lines.push(String::from_utf8(line.clone()).or(Err(MALFORMED))?);
        content = rest.get(end + 1..).unwrap_or_default();
    }
    Ok(lines)
}

/// What a line begins with, and its numbers.
fn words(line: &str, bug: Bug) -> Checked<(String, Vec<usize>)> {
    let line = match bug {
        TwoSpaces => line.replace("  ", " "),
        TabForSpace => line.replace('\t', " "),
        SpaceAtLineEnd => line.trim_end_matches(' ').into(),
        CarriageReturn => line.trim_end_matches('\r').into(),
        PlusSign => line.replace(" +", " "),
        _ => line.into(),
    };
    let mut words = line.split(' ');
    let first = words.next().unwrap_or_default();
    let numbers = words.map(|word| decimal(word, Number::OnLine, bug));
    Ok((first.into(), numbers.collect::<Checked<_>>()?))
}
