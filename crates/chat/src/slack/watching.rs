//! A person's consent for the app to be sent what others write to them.

use secrecy::{ExposeSecret, SecretString};
use url::Url;

use super::manifest::USER_SCOPES;
use super::{Slack, answer_of};
use crate::ChatError;
use crate::app::text_of;

const MAX_PAGES: usize = 50;

impl Slack {
    pub fn can_watch(&self) -> bool {
        self.client().is_ok()
    }

    pub fn consent_url(&self, state: &SecretString) -> Result<String, ChatError> {
        let query = [
            ("client_id", self.client()?.0),
            ("user_scope", &USER_SCOPES.join(",")),
            ("team", &self.saved.space),
            ("redirect_uri", &self.consent_redirect),
            ("state", state.expose_secret()),
        ];
        let url = Url::parse_with_params(&format!("{}/oauth/v2/authorize", self.origin), query);
        Ok(url.expect("an origin and a path").into())
    }

    /// The token that comes with the answer could read all their history. Events need none, so it is not kept.
    pub async fn consenting_user(&self, code: &str) -> Result<String, ChatError> {
        let ((id, secret), method) = (self.client()?, "oauth.v2.access");
        let form = [("code", code), ("redirect_uri", &self.consent_redirect)];
        let request = self.request(method).basic_auth(id, Some(secret.expose_secret())).form(&form);
        Ok(text_of(&answer_of(method, request).await?["authed_user"]["id"]).to_owned())
    }

    /// Those who have consented and can see a message.
    pub async fn audience(&self, event_context: &str) -> Result<Vec<String>, ChatError> {
        let (token, mut audience, mut cursor) = (self.app_token()?, Vec::new(), String::new());
        for _ in 0..MAX_PAGES {
            let fields = [("event_context", event_context), ("cursor", &cursor)];
            let fields = &fields[..if cursor.is_empty() { 1 } else { 2 }];
            let page = self.call("apps.event.authorizations.list", &token, fields).await?;
            let members = page["authorizations"].as_array().into_iter().flatten();
            audience.extend(members.map(|member| text_of(&member["user_id"]).to_owned()));
            cursor = text_of(&page["response_metadata"]["next_cursor"]).to_owned();
            if cursor.is_empty() {
                break;
            }
        }
        Ok(audience)
    }

    pub fn permalink(&self, channel: &str, ts: &str) -> String {
        format!("{}archives/{channel}/p{}", self.saved.space_url, ts.replace('.', ""))
    }

    fn client(&self) -> Result<(&str, &SecretString), ChatError> {
        let secret = self.client_secret.as_ref().filter(|_| !self.saved.client_id.is_empty());
        let missing =
            || ChatError::Invalid("An admin has to enter Slack's client ID and secret first.".into());
        Ok((&self.saved.client_id, secret.ok_or_else(missing)?))
    }
}
