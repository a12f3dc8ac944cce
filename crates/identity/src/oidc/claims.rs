//! What a signed ID token proves about someone. No I/O.

use openduet_net::Signed;
use openduet_store::people::identities::ProviderAccount;
use serde_json::Value;
use uuid::Uuid;

use super::error::{Result, faulty};
use super::provider::GOOGLE_ISSUER;
use super::{Provider, ProviderDefinition, ProviderKind};
use crate::names::one_line;
use crate::{Address, group_names};

const MAX_SUBJECT_BYTES: usize = 255;
const MAX_GROUPS: usize = 500;
/// Where Microsoft's shared documents leave room for a directory's id.
const ANY_DIRECTORY: &str = "{tenantid}";
const SHARED_DIRECTORIES: [&str; 4] =
    ["common", "organizations", "consumers", "9188040d-6c67-4c5b-b112-36a304b66dad"];

pub struct Proven {
    pub(super) account: ProviderAccount,
    pub(super) name: String,
    /// An address that the provider vouches for, or why there is none.
    pub(super) address: std::result::Result<Address, &'static str>,
}

/// Checks what the signature leaves open, and gives the issuer.
pub(super) fn check(
    provider: &ProviderDefinition,
    published: &str,
    token: &Signed,
    nonce: &str,
) -> Result<String> {
    let claims = &token.claims;
    let directory = claims["tid"].as_str().filter(|id| Uuid::try_parse(id).is_ok());
    let directory = directory.filter(|_| provider.kind == ProviderKind::Microsoft);
    let filled = |issuer: &str| directory.map_or(issuer.to_owned(), |id| issuer.replace(ANY_DIRECTORY, id));
    let issuer = filled(published);
    let is_issuer =
        claims["iss"] == issuer || issuer == GOOGLE_ISSUER && claims["iss"] == "accounts.google.com";
    // Microsoft's list holds keys that sign for one directory alone.
    let is_its_key =
        directory.is_none() || token.key["issuer"].as_str().is_none_or(|of| filled(of) == issuer);
    let is_shared = claims["aud"].as_array().is_some_and(|audiences| audiences.len() > 1);
    let is_for_us = claims["azp"].as_str().map_or(!is_shared, |party| party == provider.client_id);
    let fault = if !is_issuer || !is_its_key || issuer.contains(ANY_DIRECTORY) {
        "another issuer or directory made it"
    } else if !is_for_us {
        "it was made for another client"
    } else if claims["nonce"] != nonce {
        "it was made for another sign-in"
    } else {
        return Ok(issuer);
    };
    Err(faulty(format!("The ID token is not valid: {fault}.")))
}

/// Okta and others that follow the standard closely keep these claims for the userinfo endpoint.
pub(super) fn is_thin(provider: &ProviderDefinition, claims: &Value) -> bool {
    let lacks_groups = !provider.groups_claim.is_empty() && claim(claims, &provider.groups_claim).is_null();
    matches!(provider.kind, ProviderKind::Okta | ProviderKind::Oidc)
        && (claims["email"].is_null() || claims["email_verified"].is_null() || lacks_groups)
}

pub(super) fn fill_in(claims: &mut Value, mut userinfo: Value) -> Result<()> {
    let is_same = userinfo["sub"] == claims["sub"];
    let (true, Some(known), Some(more)) = (is_same, claims.as_object_mut(), userinfo.as_object_mut()) else {
        return Err(faulty("The userinfo endpoint described someone else."));
    };
    // Some providers send null for a claim that they leave out.
    known.retain(|_, value| !value.is_null());
    // An address and the word on it come as a pair, or one would vouch for another.
    if known.get("email") != more.get("email") {
        let other = if known.contains_key("email") { &mut *more } else { &mut *known };
        other.remove("email_verified");
    }
    for (name, value) in std::mem::take(more) {
        known.entry(name).or_insert(value);
    }
    Ok(())
}

pub(super) fn read(provider: &Provider, issuer: String, claims: &Value) -> Result<Proven> {
    let definition = &provider.definition;
    // Microsoft's `sub` differs for each client, and would not outlive a new registration.
    let id = if definition.kind == ProviderKind::Microsoft { "oid" } else { "sub" };
    let subject =
        claims[id].as_str().filter(|it| (1..=MAX_SUBJECT_BYTES).contains(&it.len()) && !it.contains('\0'));
    let subject = subject.ok_or_else(|| faulty(format!("The ID token is not valid: it has no `{id}`.")))?;
    let first = |names: [&str; 2]| names.iter().find_map(|name| claims[*name].as_str()).map(one_line);
    let label = first(["email", "preferred_username"]).unwrap_or_else(|| one_line(subject));
    Ok(Proven {
        name: first(["name", "given_name"]).filter(|name| !name.is_empty()).unwrap_or_else(|| label.clone()),
        address: address(definition, claims),
        account: ProviderAccount {
            provider: provider.id.clone(),
            issuer,
            subject: subject.to_owned(),
            label,
            groups: groups(definition, claims)?,
        },
    })
}

fn address(provider: &ProviderDefinition, claims: &Value) -> std::result::Result<Address, &'static str> {
    let is_true = |name: &str| claims[name] == true || claims[name] == "true" || claims[name] == "1";
    let parsed = |name: &str| {
        let address = claims[name].as_str().and_then(|text| text.parse::<Address>().ok());
        address.ok_or("The provider sent no plain email address. Allow the client the `email` scope.")
    };
    if provider.kind == ProviderKind::Microsoft {
        // `email` is free text at Microsoft. A member's sign-in name is in a domain that the directory owns.
        let is_member = claims["idp"].is_null() || claims["idp"] == claims["iss"];
        return if is_true("xms_edov") {
            parsed("email")
        } else if is_member && !is_any_directory(provider) {
            parsed("preferred_username")
        } else {
            Err(
                "Microsoft does not vouch for the address of a guest, or of someone in any directory. Name your \
                 directory's id, or add the optional claims `email` and `xms_edov` to the ID token.",
            )
        };
    }
    let address = parsed("email")?;
    let is_trusted = provider.trust_email && claims["email_verified"].is_null();
    if !is_true("email_verified") && !is_trusted {
        return Err("The provider does not say that the address is verified. Verify it there.");
    }
    // A personal Google account keeps a work address after its owner has left.
    let is_googles = ["@gmail.com", "@googlemail.com"].iter().any(|end| address.as_str().ends_with(end));
    if provider.kind == ProviderKind::Google && !is_googles && !claims["hd"].is_string() {
        return Err("This is a personal Google account with an outside address. Use a Workspace account.");
    }
    Ok(address)
}

fn groups(provider: &ProviderDefinition, claims: &Value) -> Result<Vec<String>> {
    // Whoever makes a directory of their own names its groups.
    if provider.groups_claim.is_empty() || is_any_directory(provider) {
        return Ok(Vec::new());
    }
    // To go on with none would lift every rule that holds a group back.
    if !claims["_claim_names"][provider.groups_claim.as_str()].is_null() {
        return Err(faulty(
            "The person is in too many groups for a token. Have the provider send only the groups that are \
             assigned to this application.",
        ));
    }
    let listed = claim(claims, &provider.groups_claim);
    let names = listed.as_array().map_or(std::slice::from_ref(listed), Vec::as_slice);
    group_names(names.iter().filter_map(Value::as_str), MAX_GROUPS)
        .map_err(|limit| faulty(format!("{limit} Have the provider send fewer.")))
}

fn is_any_directory(provider: &ProviderDefinition) -> bool {
    provider.kind == ProviderKind::Microsoft
        && provider.issuer.to_ascii_lowercase().split('/').any(|part| SHARED_DIRECTORIES.contains(&part))
}

/// A name may hold dots, as an address does, or be a path.
fn claim<'a>(claims: &'a Value, name: &str) -> &'a Value {
    claims.get(name).unwrap_or_else(|| name.split('.').fold(claims, |within, part| &within[part]))
}
