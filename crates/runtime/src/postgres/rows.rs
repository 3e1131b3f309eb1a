//! New rows for one table. Many go by `COPY`, and a few by an `insert`, which takes one round trip fewer.

use bytes::{Buf, BufMut, BytesMut};
use tokio_postgres::types::{IsNull, ToSql, Type, to_sql_checked};

use super::Transaction;
use crate::{Error, Result};

/// Up to this many rows go by an `insert`, and each count is a prepared statement of its own.
const FEW: usize = 12;
/// The signature of the binary format, with no flags and no extension.
const COPY_HEADER: &[u8] = b"PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0";
/// As a field's length this means null, and as a row's count of fields it ends the data.
const NOTHING: i16 = -1;

/// A table's name, with the columns that new rows fill.
pub struct Table<const COLUMNS: usize> {
    pub name: &'static str,
    pub columns: [(&'static str, Type); COLUMNS],
}

/// Rows that are gathered in memory, to be inserted together.
pub struct Rows<const COLUMNS: usize> {
    table: &'static Table<COLUMNS>,
    count: usize,
    /// The rows, in the binary format that `COPY` takes.
    encoded: BytesMut,
}

impl<const COLUMNS: usize> Rows<COLUMNS> {
    /// Starts with no rows.
    pub fn new(table: &'static Table<COLUMNS>) -> Self {
        Self { table, count: 0, encoded: COPY_HEADER.into() }
    }

    /// Adds a row, with its values in the order of the table's columns.
    pub fn push(&mut self, values: [&dyn ToSql; COLUMNS]) -> Result<()> {
        self.encoded.put_i16(COLUMNS as i16);
        for (value, (_, kind)) in values.iter().zip(&self.table.columns) {
            self.encoded.put_i32(NOTHING.into());
            let start = self.encoded.len();
            if let IsNull::No = value.to_sql_checked(kind, &mut self.encoded).map_err(Error::internal)? {
                let length = (self.encoded.len() - start) as i32;
                self.encoded[start - 4..start].copy_from_slice(&length.to_be_bytes());
            }
        }
        self.count += 1;
        Ok(())
    }

    fn fields(&self) -> Vec<Option<Encoded<'_>>> {
        let mut rest = &self.encoded[COPY_HEADER.len()..];
        let field = |place| {
            rest.advance(if place % COLUMNS == 0 { size_of::<i16>() } else { 0 });
            let length = usize::try_from(rest.get_i32()).ok()?;
            rest.split_off(..length).map(Encoded)
        };
        (0..self.count * COLUMNS).map(field).collect()
    }

    /// Sends all the rows to Postgres.
    pub async fn insert(mut self, transaction: &Transaction<'_>) -> Result<()> {
        let columns = self.table.columns.each_ref().map(|(name, _)| *name);
        let target = format!("{} ({})", self.table.name, columns.join(", "));
        if self.count > FEW {
            self.encoded.put_i16(NOTHING);
            transaction.copy_in(&format!("copy {target} from stdin binary"), self.encoded.freeze()).await?;
        } else if self.count > 0 {
            let places = Vec::from_iter((1..=self.count * COLUMNS).map(|place| format!("${place}")));
            let values = Vec::from_iter(places.chunks(COLUMNS).map(|row| row.join(", "))).join("), (");
            let insert =
                transaction.prepare_cached(&format!("insert into {target} values ({values})")).await?;
            let fields = self.fields();
            transaction.execute(&insert, &Vec::from_iter(fields.iter().map(|field| field as _))).await?;
        }
        Ok(())
    }
}

/// A value that is already in Postgres's binary format.
#[derive(Debug)]
struct Encoded<'a>(&'a [u8]);

impl ToSql for Encoded<'_> {
    fn to_sql(
        &self,
        _: &Type,
        out: &mut BytesMut,
    ) -> Result<IsNull, Box<dyn std::error::Error + Sync + Send>> {
        out.put_slice(self.0);
        Ok(IsNull::No)
    }

    fn accepts(_: &Type) -> bool {
        true
    }

    to_sql_checked!();
}
