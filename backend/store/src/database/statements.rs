//! Two wrappers that make the statements of every write cheaper than diesel would.

use diesel::{
    QueryResult, RunQueryDsl,
    backend::Backend,
    pg::Pg,
    query_builder::{AstPass, Query, QueryFragment, QueryId},
};

/// Keeps a statement prepared on its connection. diesel does that for most, but has each `UPDATE` and each piece of raw
/// SQL parsed and planned anew. Use it only where the SQL is always the same, since every different text is kept.
pub(crate) struct Prepared<Statement>(pub Statement);

impl<Statement: QueryFragment<DB>, DB: Backend> QueryFragment<DB> for Prepared<Statement> {
    fn walk_ast<'b>(&'b self, out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        self.0.walk_ast(out)
    }

    fn is_safe_to_cache_prepared(&self, _: &DB) -> QueryResult<bool> {
        Ok(true)
    }
}

/// With no id of its own, a statement is found again by its SQL.
impl<Statement> QueryId for Prepared<Statement> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Statement: Query> Query for Prepared<Statement> {
    type SqlType = Statement::SqlType;
}

impl<Statement, Connection> RunQueryDsl<Connection> for Prepared<Statement> {}

/// Three writes that PostgreSQL takes as one statement, and so in one round trip. None sees what the others write.
pub(crate) struct Together<First, Second, Third>(pub First, pub Second, pub Third);

impl<First, Second, Third> QueryFragment<Pg> for Together<First, Second, Third>
where
    First: QueryFragment<Pg>,
    Second: QueryFragment<Pg>,
    Third: QueryFragment<Pg>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_sql("WITH first_write AS (");
        self.0.walk_ast(out.reborrow())?;
        out.push_sql("), second_write AS (");
        self.1.walk_ast(out.reborrow())?;
        out.push_sql(") ");
        self.2.walk_ast(out)
    }
}
