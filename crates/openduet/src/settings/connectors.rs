use anyhow::{Result, ensure};
use openduet_connectors::{ConnectorSettings, OAuthClient, is_tenant};
use openduet_net::AddressGuard;
use openduet_server::ServerSettings;
use secrecy::SecretString;

use super::Environment;

pub fn connectors(
    env: &Environment,
    server: &ServerSettings,
    guard: AddressGuard,
) -> Result<ConnectorSettings> {
    let tenant = env.text("MICROSOFT_OAUTH_TENANT_ID");
    ensure!(
        tenant.as_deref().is_none_or(is_tenant),
        "MICROSOFT_OAUTH_TENANT_ID is not a Microsoft directory's ID or domain. Copy it again, or unset it"
    );
    Ok(ConnectorSettings {
        google_client: client(env, "GOOGLE_OAUTH")?,
        microsoft_client: client(env, "MICROSOFT_OAUTH")?.map(|client| OAuthClient { tenant, ..client }),
        fake_google_url: env.http_url("OPENDUET_FAKE_GOOGLE_URL")?,
        fake_microsoft_url: env.http_url("OPENDUET_FAKE_MICROSOFT_URL")?,
        guard,
        file_reader: Some(std::env::current_exe()?),
        ..ConnectorSettings::new(server.public_url.clone())
    })
}

pub fn client(env: &Environment, prefix: &str) -> Result<Option<OAuthClient>> {
    let [id_name, secret_name] = ["ID", "SECRET"].map(|part| format!("{prefix}_CLIENT_{part}"));
    let (id, secret) = (env.pasted::<String>(&id_name)?, env.pasted::<SecretString>(&secret_name)?);
    ensure!(
        id.is_some() == secret.is_some(),
        "only one of {id_name} and {secret_name} is set. Set both, or set neither and enter them in the app"
    );
    Ok(id.zip(secret).map(|(id, secret)| OAuthClient { id, secret, tenant: None }))
}
