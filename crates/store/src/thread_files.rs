//! A thread's files: attachments and large results, kept out of the log so that loading it stays cheap.

use openduet_core::text::without_nul;
use openduet_core::{Image, PersonId, ThreadKey, ThreadRef};
use sqlx::PgExecutor;
use uuid::Uuid;

use crate::trim::keep_newest;
use crate::{Result, Store};

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct ThreadFile {
    pub id: Uuid,
    pub name: String,
    /// The media type, if it is a picture.
    pub picture_type: Option<String>,
    /// As uploaded. Only a download needs a document's, so other reads leave it out.
    pub contents: Option<Vec<u8>>,
    pub text: String,
    pub gives_links: bool,
}

impl ThreadFile {
    pub fn into_picture(self) -> Option<Image> {
        Some(Image { media_type: self.picture_type?, bytes: self.contents? })
    }
}

impl Store {
    /// Keeps an upload until it is sent. Of a person's unsent ones only the newest `keep` stay.
    pub async fn add_upload(&self, thread: &ThreadRef, file: &ThreadFile, keep: u32) -> Result<()> {
        insert(&self.pool, thread, file, false).await?;
        let older = sqlx::query(
            keep_newest!("$2" of "thread_files" ("id") by "created_at" where "person_id = $1 and not is_sent"),
        );
        older.bind(thread.owner.0).bind(i64::from(keep)).execute(&self.pool).await?;
        Ok(())
    }

    /// Of the uploads from the last 24 hours that are still kept.
    pub async fn bytes_uploaded_lately(&self, owner: PersonId) -> Result<i64> {
        let query = sqlx::query_scalar(
            "select coalesce(sum(octet_length(contents) + octet_length(text)), 0)::bigint from thread_files
             where person_id = $1 and created_at > now() - interval '24 hours'",
        );
        Ok(query.bind(owner.0).fetch_one(&self.pool).await?)
    }

    /// Marks those of these files that are the thread's as sent, and returns them without their contents.
    pub async fn send_uploads(&self, thread: ThreadKey, ids: &[Uuid]) -> Result<Vec<ThreadFile>> {
        let query = sqlx::query_as(
            "update thread_files set is_sent = true where thread = $1 and id = any($2) and contents is not null
             returning id, name, picture_type, null::bytea as contents, text, gives_links",
        );
        Ok(query.bind(thread.0).bind(ids).fetch_all(&self.pool).await?)
    }

    /// Those of these files that a bot in the thread may read.
    pub async fn thread_files(&self, thread: ThreadKey, ids: &[Uuid]) -> Result<Vec<ThreadFile>> {
        let query = sqlx::query_as(
            "select id, name, picture_type, case when picture_type is not null then contents end as contents, text,
                    gives_links
             from thread_files where thread = $1 and id = any($2) and is_sent",
        );
        Ok(query.bind(thread.0).bind(ids).fetch_all(&self.pool).await?)
    }

    /// The id and name of each, newest first.
    pub async fn thread_file_names(&self, thread: ThreadKey, limit: u32) -> Result<Vec<(Uuid, String)>> {
        let query = sqlx::query_as(
            "select id, name from thread_files where thread = $1 and is_sent order by created_at desc limit $2",
        );
        Ok(query.bind(thread.0).bind(i64::from(limit)).fetch_all(&self.pool).await?)
    }

    pub async fn file_to_download(&self, owner: PersonId, id: Uuid) -> Result<Option<ThreadFile>> {
        let query = sqlx::query_as("select * from thread_files where id = $1 and person_id = $2");
        Ok(query.bind(id).bind(owner.0).fetch_optional(&self.pool).await?)
    }
}

pub(crate) async fn insert(
    db: impl PgExecutor<'_>,
    thread: &ThreadRef,
    file: &ThreadFile,
    is_sent: bool,
) -> Result<()> {
    sqlx::query(
        "insert into thread_files (id, person_id, thread, name, picture_type, contents, text, gives_links, is_sent)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
    )
    .bind(file.id)
    .bind(thread.owner.0)
    .bind(thread.key().0)
    .bind(without_nul(&file.name))
    .bind(&file.picture_type)
    .bind(&file.contents)
    .bind(without_nul(&file.text))
    .bind(file.gives_links)
    .bind(is_sent)
    .execute(db)
    .await?;
    Ok(())
}
