//! Builds a gzip stream from pieces that were compressed separately, so that a piece which many
//! answers have in common is compressed only once.

use std::cell::RefCell;

use actix_web::web::Bytes;
use flate2::{Compress, Compression, Crc, FlushCompress};

use crate::model::{Error, Result};

/// The header of RFC 1952 for deflated data, with no name, no time and an unknown system.
const HEADER: [u8; 10] = [0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 255];
/// An empty block of RFC 1951 that is marked as the last.
const LAST_BLOCK: [u8; 2] = [3, 0];
/// The checksum and the length.
const TRAILER_BYTES: usize = 8;

thread_local! {
    /// Setting a compressor up costs more than compressing a small page, so each thread keeps one.
    static COMPRESSOR: RefCell<Compress> = {
        let has_zlib_header = false;
        RefCell::new(Compress::new(Compression::fast(), has_zlib_header))
    };
}

/// Deflated data that refers to nothing before it and ends on a whole byte, so that pieces can
/// follow each other in any order.
pub(super) struct Piece {
    deflated: Vec<u8>,
    checksum: Crc,
}

impl Piece {
    pub(super) fn new(plain: &[u8]) -> Result<Self> {
        let deflated = COMPRESSOR.with_borrow_mut(|compressor| deflate(compressor, plain))?;
        let mut checksum = Crc::new();
        checksum.update(plain);
        Ok(Self { deflated, checksum })
    }

    pub(super) fn size(&self) -> usize {
        self.deflated.len()
    }
}

fn deflate(compressor: &mut Compress, plain: &[u8]) -> Result<Vec<u8>> {
    compressor.reset();
    let mut deflated = Vec::new();
    loop {
        let rest = &plain[compressor.total_in() as usize..];
        deflated.reserve(rest.len() / 3 + 256);
        compressor
            .compress_vec(rest, &mut deflated, FlushCompress::Sync)
            .map_err(Error::internal)?;

        // The compressor stops short of a full buffer only when it has nothing more to write.
        let has_read_all = compressor.total_in() as usize == plain.len();
        if has_read_all && deflated.len() < deflated.capacity() {
            return Ok(deflated);
        }
    }
}

pub(super) fn join(pieces: &[&Piece]) -> Bytes {
    let content_size: usize = pieces.iter().map(|piece| piece.size()).sum();
    let frame_size = HEADER.len() + LAST_BLOCK.len() + TRAILER_BYTES;
    let mut stream = Vec::with_capacity(content_size + frame_size);
    let mut checksum = Crc::new();

    stream.extend_from_slice(&HEADER);
    for piece in pieces {
        stream.extend_from_slice(&piece.deflated);
        checksum.combine(&piece.checksum);
    }
    stream.extend_from_slice(&LAST_BLOCK);
    stream.extend_from_slice(&checksum.sum().to_le_bytes());
    stream.extend_from_slice(&checksum.amount().to_le_bytes());
    stream.into()
}

pub(super) fn compress(plain: &[u8]) -> Result<Bytes> {
    Ok(join(&[&Piece::new(plain)?]))
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use flate2::read::GzDecoder;
    use proptest::prelude::*;

    use super::*;

    fn joined_and_unpacked(parts: &[Vec<u8>]) -> Vec<u8> {
        let pieces: Vec<Piece> = parts.iter().map(|part| Piece::new(part).unwrap()).collect();
        let stream = join(&pieces.iter().collect::<Vec<_>>());

        let mut unpacked = Vec::new();
        GzDecoder::new(&stream[..])
            .read_to_end(&mut unpacked)
            .unwrap();
        unpacked
    }

    #[test]
    fn empty_repetitive_and_incompressible_pieces_join() {
        let table = b"<tr><td>1</td></tr>".repeat(20_000);
        let noise = (0..200_000).map(|_| rand::random()).collect();
        let parts = [Vec::new(), table.clone(), noise, Vec::new(), table];
        assert!(joined_and_unpacked(&parts) == parts.concat());
    }

    proptest! {
        #[test]
        fn any_pieces_unpack_to_their_concatenation(
            parts in prop::collection::vec(prop::collection::vec(any::<u8>(), 0..1000), 0..4),
        ) {
            prop_assert_eq!(joined_and_unpacked(&parts), parts.concat());
        }
    }
}
