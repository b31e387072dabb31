//! The boards' SQLite file. Each change is one transaction, and is on the disk before it is answered.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, params};

use crate::net::protocol::BoardEntry;
use crate::net::{Refusal, limits};
use crate::sim::Model;

/// The version of the tables, which the file holds as its `user_version`.
const FORMAT: u32 = 1;

/// The rollback journal is kept, because with a write-ahead log even reading needs room on the
/// disk. The file stops growing at 1 GiB.
const SET_UP: &str = "PRAGMA synchronous = FULL; PRAGMA max_page_count = 262144;";

const TABLES: &str = "
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS entries (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        board BLOB NOT NULL,
        poster INTEGER NOT NULL,
        name TEXT NOT NULL,
        seconds REAL NOT NULL,
        cart TEXT NOT NULL,
        drive BLOB NOT NULL,
        replay BLOB NOT NULL,
        UNIQUE (board, poster)
    );
    PRAGMA user_version = 1;
    COMMIT;";

pub struct Store(Connection);

pub struct NewEntry {
    pub board: Vec<u8>,
    pub poster: u64,
    pub name: String,
    pub seconds: f64,
    pub cart: Model,
    pub drive: Vec<u8>,
    pub replay: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0:?}")]
    Refused(Refusal),
    #[error("they are from a newer version of the game")]
    Newer,
    #[error(transparent)]
    Folder(#[from] std::io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

impl Store {
    pub fn open(path: &Path) -> Result<Store, StoreError> {
        path.parent().map(std::fs::create_dir_all).transpose()?;
        let connection = Connection::open(path)?;
        connection.execute_batch(SET_UP)?;
        match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
            0 => connection.execute_batch(TABLES)?,
            FORMAT => {}
            _ => return Err(StoreError::Newer),
        }
        Ok(Store(connection))
    }

    /// The fastest first. Of equal times, the earlier stays ahead.
    pub fn list(&self, board: &[u8], poster: Option<u64>) -> Result<Vec<BoardEntry>, StoreError> {
        let mut query = self.0.prepare(
            "SELECT id, name, seconds, cart, poster IS ?2 FROM entries
             WHERE board = ?1 ORDER BY seconds, id",
        )?;
        let entries = query.query_map(params![board, poster.map(u64::cast_signed)], |row| {
            Ok(BoardEntry {
                id: row.get(0)?,
                name: row.get(1)?,
                seconds: row.get(2)?,
                cart: row.get::<_, String>(3)?.parse().unwrap_or_default(),
                is_own: row.get(4)?,
            })
        })?;
        Ok(entries.collect::<Result<_, _>>()?)
    }

    pub fn replay(&self, id: i64) -> Result<Vec<u8>, StoreError> {
        let found =
            self.0.query_row("SELECT replay FROM entries WHERE id = ?", [id], |it| it.get(0));
        found.optional()?.ok_or(StoreError::Refused(Refusal::NoSuchEntry))
    }

    /// Puts an entry in the place of its poster's slower one, and drops any that it pushes off.
    pub fn add(&mut self, entry: &NewEntry) -> Result<(), StoreError> {
        let NewEntry { board, name, seconds, cart, drive, replay, .. } = entry;
        let (poster, most) = (entry.poster.cast_signed(), limits::BOARD_ENTRIES);
        let change = self.0.transaction_with_behavior(rusqlite::TransactionBehavior::Immediate)?;
        let (copies, own_better, all_better): (usize, usize, usize) = change.query_row(
            "SELECT count(*) FILTER (WHERE drive = ?2),
                    count(*) FILTER (WHERE seconds <= ?4 AND poster = ?3),
                    count(*) FILTER (WHERE seconds <= ?4)
             FROM entries WHERE board = ?1",
            params![board, drive, poster, seconds],
            |row| row.try_into(),
        )?;
        let refusals = [
            (copies > 0, Refusal::AlreadyPosted),
            (own_better > 0, Refusal::NotFaster),
            (all_better >= most, Refusal::TooSlowForBoard),
        ];
        if let Some(&(_, why)) = refusals.iter().find(|refusal| refusal.0) {
            return Err(StoreError::Refused(why));
        }
        change.execute(
            "INSERT OR REPLACE INTO entries (board, poster, name, seconds, cart, drive, replay)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![board, poster, name, seconds, cart.name(), drive, replay],
        )?;
        change.execute(
            "DELETE FROM entries WHERE id IN
             (SELECT id FROM entries WHERE board = ? ORDER BY seconds, id LIMIT -1 OFFSET ?)",
            params![board, most],
        )?;
        Ok(change.commit()?)
    }
}
