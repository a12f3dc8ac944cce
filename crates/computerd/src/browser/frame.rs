//! One document, and the isolated world in which our scripts read it. The page shares its elements
//! with that world, but none of its scripts' objects.

use std::sync::Arc;

use futures::future::join_all;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::cdp::Session;
use super::error::{Error, Result};
use super::events::PageState;
use super::refs::REFS_A_FRAME;
use super::text;

/// Each adds its functions to `globalThis.duet`.
const SCRIPTS: &str = concat!(
    include_str!("scripts/dom.js"),
    include_str!("scripts/passwords.js"),
    include_str!("scripts/names.js"),
    include_str!("scripts/refs.js"),
    include_str!("scripts/remembered.js"),
    include_str!("scripts/outline.js"),
    include_str!("scripts/facts.js"),
    include_str!("scripts/input.js"),
    include_str!("scripts/page.js"),
    include_str!("scripts/person.js"),
);
const HANDLES: &str = "openduet";

/// A frame's element: the document that holds it, and its ref there.
pub type Owner = (Arc<Frame>, u32);

pub struct Frame {
    pub id: String,
    pub document: u64,
    pub session: Session,
    pub owner: Option<Owner>,
    /// Its refs follow this number.
    pub first_ref: u32,
    context: i64,
    state: watch::Sender<PageState>,
}

/// The argument that stands for an element.
pub fn element(reference: u32) -> Value {
    json!({ "ref": reference })
}

impl Frame {
    pub async fn enter(
        state: &watch::Sender<PageState>,
        id: &str,
        owner: Option<Owner>,
        first_ref: u32,
    ) -> Result<Self> {
        let found = state.borrow().frames.get(id).map(|frame| (frame.session.clone(), frame.document));
        let (session, document) = found.ok_or(Error::Stale)?;
        let mut frame =
            Self { id: id.to_owned(), document, session, owner, first_ref, context: 0, state: state.clone() };
        let params = json!({ "frameId": id, "worldName": "openduet" });
        let world = frame.call("Page.createIsolatedWorld", params).await?;
        frame.context = world["executionContextId"].as_i64().unwrap_or_default();
        let scripts = format!("{SCRIPTS}duet.numberFrom({first_ref}, {REFS_A_FRAME})");
        frame.session.tell("Runtime.evaluate", json!({ "expression": scripts, "contextId": frame.context }));
        Ok(frame)
    }

    pub fn is_live(&self) -> bool {
        self.state.borrow().document_of(&self.id) == self.document
    }

    /// The frame itself, and those around it.
    pub fn lineage(&self) -> impl Iterator<Item = &Self> + Send {
        std::iter::successors(Some(self), |frame| frame.owner.as_ref().map(|(parent, _)| &**parent))
    }

    /// A document that its parent wrote has its parent's.
    pub fn url(&self) -> String {
        let state = self.state.borrow();
        let mut urls = self.lineage().filter_map(|frame| Some(&state.frames.get(&frame.id)?.url));
        urls.find(|url| !url.is_empty()).unwrap_or(&state.url).clone()
    }

    /// Sends at once. It gives up when the page is blocked, since no answer would come.
    pub fn call(&self, method: &str, params: Value) -> impl Future<Output = Result<Value>> + use<> {
        let mut state = self.state.subscribe();
        let is_blocked = state.borrow().is_blocked();
        let reply = (!is_blocked).then(|| self.session.call::<Value>(method, params));
        async move {
            let reply = reply.ok_or(Error::Blocked)?;
            let blocked = async move { drop(state.wait_for(PageState::is_blocked).await) };
            tokio::select! {
                biased;
                reply = reply => reply,
                () = blocked => Err(Error::Blocked),
            }
        }
    }

    /// Calls a function of our scripts with an array of arguments.
    pub async fn run<T: DeserializeOwned>(&self, function: &str, arguments: Value) -> Result<T> {
        let mut result = self.call_function(function, arguments, true).await?;
        serde_json::from_value(result["value"].take()).map_err(|error| Error::Protocol(error.to_string()))
    }

    /// Makes a protocol call about the element with this ref.
    pub async fn call_on(&self, reference: u32, method: &str, mut params: Value) -> Result<Value> {
        params["objectId"] =
            self.call_function("itself", json!([element(reference)]), false).await?["objectId"].take();
        let reply = self.call(method, params);
        self.release_handles();
        reply.await
    }

    /// Hands our scripts the closed shadow roots among the hosts that they suspect. False if there are none.
    pub async fn open_closed_roots(&self) -> Result<bool> {
        let hosts = self.call_function("hosts", json!([]), false).await?;
        let params = json!({ "objectId": hosts["objectId"], "ownProperties": true });
        let hosts = self.call("Runtime.getProperties", params).await?;
        let handles = hosts["result"].as_array().into_iter().flatten().map(|host| &host["value"]["objectId"]);
        let opening: Vec<_> =
            handles.filter_map(Value::as_str).map(|host| self.open_closed_root(host)).collect();
        let opened = join_all(opening).await;
        self.release_handles();
        Ok(opened.iter().any(Option::is_some))
    }

    async fn open_closed_root(&self, host: &str) -> Option<()> {
        let described = self.call("DOM.describeNode", json!({ "objectId": host, "depth": 0 })).await.ok()?;
        let root =
            Some(&described["node"]["shadowRoots"][0]).filter(|root| root["shadowRootType"] == "closed")?;
        let params = json!({
            "backendNodeId": root["backendNodeId"], "executionContextId": self.context, "objectGroup": HANDLES,
        });
        let root = self.call("DOM.resolveNode", params).await.ok()?;
        let keep = "function () { duet.closedRoots.set(this.host, this) }";
        let params = json!({ "objectId": root["object"]["objectId"], "functionDeclaration": keep });
        self.call("Runtime.callFunctionOn", params).await.ok().map(drop)
    }

    fn release_handles(&self) {
        self.session.tell("Runtime.releaseObjectGroup", json!({ "objectGroup": HANDLES }));
    }

    async fn call_function(&self, function: &str, arguments: Value, by_value: bool) -> Result<Value> {
        // In a new process, the context's number may be one of the page's own.
        if !self.is_live() {
            return Err(Error::Stale);
        }
        let params = json!({
            "functionDeclaration": "(name, given) => duet.call(name, given)",
            "executionContextId": self.context,
            "arguments": [{ "value": function }, { "value": arguments }],
            "returnByValue": by_value,
            "awaitPromise": true,
            "objectGroup": HANDLES,
        });
        let mut reply = match self.call("Runtime.callFunctionOn", params).await {
            Err(Error::Protocol(_) | Error::Stuck) | Ok(_) if !self.is_live() => return Err(Error::Stale),
            reply => reply?,
        };
        // Our scripts throw a string to say why the page will not take an input.
        match &reply["exceptionDetails"]["exception"] {
            Value::Null => Ok(reply["result"].take()),
            thrown => Err(match thrown["value"].as_str() {
                Some("stale") => Error::Stale,
                Some("changed") => Error::Changed,
                Some(why) => Error::page(why),
                None => Error::Protocol(text(&thrown["description"]).to_owned()),
            }),
        }
    }
}
