//! Trading a code for tokens.

use openduet_core::text::shorten;
use openduet_net::{Credentials, ServiceFault, client, read_body, within};
use secrecy::ExposeSecret;
use serde::Deserialize;
use url::Url;
use url::form_urlencoded::byte_serialize;

use super::discovery::{MAX_ANSWER_BYTES, Metadata, TIMEOUT};
use super::error::{Result, faulty};
use super::{Provider, ProviderKind};

const MAX_CAUSE_CHARS: usize = 300;

#[derive(Default, Deserialize)]
pub(super) struct TokenAnswer {
    pub id_token: Option<String>,
    pub access_token: Option<String>,
    pub error: Option<String>,
    pub error_description: Option<String>,
}

/// A refusal of the client is an error; one of the code is in the answer.
pub(super) async fn redeem(
    provider: &Provider,
    metadata: &Metadata,
    redirect_uri: &Url,
    code: &str,
    verifier: &str,
) -> Result<TokenAnswer> {
    let (id, secret) = (provider.definition.client_id.as_str(), provider.secret.expose_secret());
    let mut form = vec![
        ("grant_type", "authorization_code"),
        ("code", code),
        ("code_verifier", verifier),
        ("redirect_uri", redirect_uri.as_str()),
    ];
    let mut request = client().post(metadata.token_endpoint.clone());
    let methods = &metadata.token_endpoint_auth_methods_supported;
    let takes_basic = methods.is_empty() || methods.iter().any(|method| method == "client_secret_basic");
    if takes_basic && matches!(provider.definition.kind, ProviderKind::Okta | ProviderKind::Oidc) {
        let encoded = |text: &str| byte_serialize(text.as_bytes()).collect::<String>();
        request = request.basic_auth(encoded(id), Some(encoded(secret)));
    } else {
        form.extend([("client_id", id), ("client_secret", secret)]);
    }
    let request = request.form(&form);
    let exchange = async {
        let response = request.send().await.map_err(|error| ServiceFault::from(&error))?;
        Ok::<_, ServiceFault>((response.status().as_u16(), read_body(response, MAX_ANSWER_BYTES).await?))
    };
    let (status, body) =
        within(TIMEOUT, exchange).await.map_err(|fault| faulty(format!("The token endpoint {fault}.")))?;
    let mut answer: TokenAnswer = serde_json::from_slice(&body).unwrap_or_default();
    for words in [&mut answer.error, &mut answer.error_description].into_iter().flatten() {
        *words = Credentials::keys([secret, code, verifier]).hide(words);
    }
    if status == 401 || matches!(answer.error.as_deref(), Some("invalid_client" | "unauthorized_client")) {
        return Err(faulty(format!(
            "The provider does not accept the client ID and secret. Copy both again, and check that the \
             secret has not expired. {}",
            said(&answer.error, &answer.error_description)
        )));
    }
    // Not 500, with which some providers meet a code that they do not know.
    if matches!(status, 429 | 502..=504) {
        let said = said(&answer.error, &answer.error_description);
        return Err(faulty(format!("The token endpoint answered {status}. Try again later. {said}")));
    }
    Ok(answer)
}

/// A provider's own account of an error.
pub(super) fn said(error: &Option<String>, description: &Option<String>) -> String {
    match description.as_ref().or(error.as_ref()) {
        Some(words) => {
            format!("It said: {}", shorten(&words.replace(char::is_control, " "), MAX_CAUSE_CHARS))
        }
        None => "It gave no reason.".to_owned(),
    }
}
