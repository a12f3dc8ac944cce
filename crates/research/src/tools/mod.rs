//! `@research/search` and `@research/fetch`, whichever provider is behind them.

mod fetch;
mod search;

use futures::future::BoxFuture;
use openduet_core::CitedSource;
use openduet_core::text::{shorten, without_nul};
use openduet_gateway::{Shelf, Source, Stocked, ToolInfo};
use openduet_store::StoreError;
use url::Url;

use crate::Research;

const MAX_TITLE_CHARS: usize = 200;

impl Shelf for Research {
    fn stock(&self) -> BoxFuture<'_, Result<Vec<Stocked>, StoreError>> {
        Box::pin(async move {
            let provider = self.provider().await?;
            let fetch =
                fetch::Fetch { research: self.clone(), provider: provider.clone().filter(|it| it.fetches) };
            let search = provider.map(|provider| search::Search { research: self.clone(), provider });
            let search = search.map(|search| Stocked::new("web_search", search));
            Ok([Stocked::new("web_fetch", fetch)].into_iter().chain(search).collect())
        })
    }
}

fn info(name: &str, description: &str) -> ToolInfo {
    ToolInfo {
        source: Source::Connector("@research".into()),
        name: name.into(),
        description: description.into(),
    }
}

fn cited(title: &str, url: &Url, opened: bool) -> CitedSource {
    let title = one_line(title, MAX_TITLE_CHARS);
    let title = if title.is_empty() { url.host_str().unwrap_or_default().to_owned() } else { title };
    CitedSource { title, url: url.to_string(), opened }
}

fn one_line(text: &str, max_chars: usize) -> String {
    shorten(&without_nul(text).split_whitespace().collect::<Vec<_>>().join(" "), max_chars).into_owned()
}
