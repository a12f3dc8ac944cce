use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use openduet_testkit::server::free_port;
use tempfile::TempDir;

use crate::cli::{Finished, openduet, run};

fn with_env_file(contents: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> Finished {
    let directory = TempDir::new().unwrap();
    fs::write(directory.path().join(".env"), contents).unwrap();
    let mut command = openduet(&["settings"]);
    run(command.env_remove("OPENDUET_ENV_FILE").envs(variables.iter().copied()).current_dir(&directory), "")
}

#[test]
fn a_bad_setting_stops_the_server_and_is_named_with_its_fix() {
    for (name, value, fix) in [
        ("APP_PORT", "70000", "1 to 65535"),
        ("PORT", "http", "1 to 65535"),
        ("OPENBOT_HOST", "my server", "an IP address"),
        ("OPENBOT_SINGLE_USER", "maybe", "true, false"),
        ("OPENBOT_PUBLIC_URL", "duet.example.com", "https://duet.example.com"),
        ("OPENBOT_PUBLIC_URL", "https://example.com/duet", "no path"),
        ("TRUSTED_ORIGINS", "https://example.com,*", "comma-separated"),
        ("OPENDUET_TRUSTED_PROXIES", "nginx", "10.0.4.0/24"),
        ("OPENDUET_TRUSTED_PROXIES", "0.0.0.0/0", "your proxies' addresses"),
        ("DATABASE_URL", "mysql://root:hunter2@127.0.0.1/duet", "postgres://"),
        ("KEY_ENCRYPTION_KEY", "hunter2", "openssl rand"),
        ("TENANT_PACKAGE_DIR", "/no/such/package", "unset it"),
        ("AGENT_COMPUTER_POLICY", "{deny}", "JSON such as"),
        ("AGENT_COMPUTER_POLICY", r#"{"deny": ["key =="]}"#, "deny[0]"),
        ("BOT_PROVIDER", "gemini", "openai, anthropic"),
        ("EGRESS_PROXY_DEFAULT", "socks5://ada:hunter2@proxy.example", "http://proxy.example:3128"),
        ("OPENDUET_MAX_COMPUTERS", "0", "1 to 65535"),
        ("OPENDUET_PEER_ADDRESS", "0.0.0.0:4301", "10.0.0.5:4301"),
        ("BOT_CONTEXT_TOKENS", "4096", "from 8000"),
        ("BOT_FALLBACK_PROVIDER", "anthropic", "BOT_FALLBACK_MODEL"),
        ("OPENAI_WIRE_API", "grpc", "responses, chat"),
        ("OPENAI_BASE_URL", "hunter2@localhost:8080", "https://"),
        ("OPENAI_API_KEY", "“hunter2”", "Copy it again"),
        ("AGENT_STALL_TIMEOUT_MS", "30s", "milliseconds"),
        ("GOOGLE_OAUTH_CLIENT_SECRET", "hunter2", "Set both"),
        ("MICROSOFT_OAUTH_CLIENT_SECRET", "hunter2", "Set both"),
        ("OKTA_OAUTH_ISSUER", "https://acme.okta.com", "OKTA_OAUTH_CLIENT_ID"),
        ("INITIAL_ADMIN_EMAILS", "ada@example.org; ben@example.org", "comma-separated addresses"),
        ("SIGNIN_ALLOWED_EMAIL_DOMAINS", "*.example.org", "comma-separated domains"),
        ("OPENDUET_COMPUTER", "vm", "docker, kubernetes, sandbox, off"),
        ("OPENDUET_COMPUTER", "kubernetes", "Helm chart"),
        ("OPENDUET_ALLOW_PRIVATE_HOSTS", "mail.internal", "host:port"),
        ("OPENDUET_BOT_PRIVATE_HOSTS", "wiki.internal", "host:port"),
        ("AGENT_COMPUTER_URL", "http://127.0.0.1:1", "COMPUTER_TOKEN"),
        ("RUST_LOG", "openduet=loud", "warn,openduet=debug"),
        ("OPENDUET_BACKUP_DIR", "/dev/null/backups", "this user can write to"),
        ("OPENDUET_ENV_FILE", "/no/such/file", "a readable file"),
        ("OPENDUET_DATA_DIR", "/dev/null/data", "a directory that you can write to"),
        ("DATABASE_URL", "postgres://duet:hunter2#/@127.0.0.1/duet", "%23"),
        ("DOCKER_HOST", "/no/such/docker.sock", "unix://"),
        ("DOCKER_HOST", "ssh://ada@127.0.0.1:1", "unix://"),
        ("OPENDUET_COMPUTER_MEMORY_MIB", "2", "256 or more"),
        ("OPENDUET_COMPUTER_BASE_IMAGE", "debian trixie", "Copy it again"),
        ("OPENDUET_COMPUTER_PAUSE_SECONDS", "1m", "a whole number"),
        ("OPENDUET_WORKSPACE_MIB", "2G", "a whole number"),
        ("OPENDUET_PEER_ADDRESS", "192.0.2.7:4301", "not an address of this machine"),
        ("MICROSOFT_OAUTH_TENANT_ID", "https://example.com/", "ID or domain"),
        ("GOOGLE_OAUTH_CLIENT_ID", "“duet”", "Copy it again"),
        ("AUDIT_RETENTION_DAYS", "0", "1 to 65535"),
        ("OPENDUET_ROUTINES_AT_ONCE", "0", "1 or more"),
        ("BOT_HANDOFF_MAX_DEPTH", "-1", "a whole number"),
        ("AGENT_ENDPOINT_ALLOWED_HOSTS", "http://agents.internal/", "agents.internal:8000"),
        ("OPENDUET_EMBEDDINGS", "yes", "local, provider, off"),
        ("OPENDUET_EMBEDDING_MODEL", "small", "OPENDUET_EMBEDDINGS=provider"),
        ("OPENDUET_EMBEDDING_DIR", "/no/such/model", "model.safetensors"),
        ("OPENDUET_BACKUP_SCHEDULE", "nightly", "cron"),
        ("OPENDUET_BACKUP_SCHEDULE", "0 4 * * *", "OPENDUET_BACKUP_DIR"),
        ("OPENDUET_BACKUP_KEEP", "0", "from 1"),
        ("OPENDUET_METRICS_TOKEN", "short", "16 or more"),
        ("OPENDUET_METRICS_ADDRESS", "9464", "127.0.0.1:9464"),
        ("OPENDUET_LOG_FORMAT", "logfmt", "text, json"),
        ("OPENDUET_THREAD_RETENTION_DAYS", "0", "number of days"),
        ("OPENDUET_POSTGRES", "sqlite", "installed, conda, container"),
    ] {
        let directory = TempDir::new().unwrap();
        let finished = run(
            openduet(&["serve"])
                .env("OPENDUET_DATA_DIR", directory.path())
                .env("PORT", free_port().to_string())
                .env(name, value),
            "",
        );
        assert_eq!(finished.code, 2, "{name}: {finished:?}");
        assert!(finished.stderr.contains(name) && finished.stderr.contains(fix), "{name}: {finished:?}");
        assert!(!finished.stderr.contains("hunter2"), "{name}: {finished:?}");
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 0, "{name} was checked too late");
    }
}

/// Every name that the program knows, from its own table.
fn table() -> String {
    run(&mut openduet(&["settings", "--table"]), "").stdout
}

#[test]
fn the_manual_has_the_current_table() {
    let manual = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/settings.md")).unwrap();
    assert!(manual.contains(&format!("-->\n{}<!--", table())), "run scripts/settings-table.sh");
}

#[test]
fn the_table_has_every_setting_that_the_code_reads() {
    let table = table();
    let is_name = |text: &&str| {
        let is_upper = text.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
        is_upper && text.contains('_') && text.trim_matches('_') == *text
    };
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/settings")).unwrap() {
        for name in fs::read_to_string(file.unwrap().path()).unwrap().split('"').filter(is_name) {
            // Some are put together from a beginning and an end.
            let is_listed = table.contains(&format!("| `{name}")) || table.contains(&format!("_{name}` |"));
            assert!(is_listed, "add {name} to src/settings/catalogue.rs");
        }
    }
}

#[test]
fn settings_that_cannot_hold_together_are_refused() {
    for (file, fix) in [
        ("DOCKER_HOST=tcp://127.0.0.1:1\nDOCKER_TLS_VERIFY=1", "not supported"),
        ("OPENDUET_COMPUTER=sandbox\nCOMPUTER_RUNTIME=runsc", "OPENDUET_COMPUTER=docker"),
        ("AGENT_COMPUTER_URL=http://127.0.0.1:1\nCOMPUTER_TOKEN=short", "COMPUTER_TOKEN needs at least"),
    ] {
        let finished = with_env_file(file, &[]);
        assert!(finished.code == 2 && finished.stderr.contains(fix), "{finished:?}");
    }
}

#[test]
fn a_value_that_is_not_text_is_refused_if_it_is_a_setting() {
    let with = |name| run(openduet(&["settings"]).env(name, OsStr::from_bytes(b"caf\xe9")), "");
    assert!(with("OPENDUET_DATA_DIR").stderr.contains("OPENDUET_DATA_DIR is not UTF-8"));
    assert_eq!(with("MINE").code, 0);
}

#[test]
fn single_user_mode_is_refused_off_loopback() {
    let finished = with_env_file("OPENBOT_SINGLE_USER=True\nOPENBOT_HOST=0.0.0.0", &[]);
    assert_eq!(finished.code, 2);
    assert!(finished.stderr.contains("OPENBOT_HOST=127.0.0.1"), "{finished:?}");
}

#[test]
fn the_environment_wins_over_the_file_unless_it_is_empty() {
    let finished = with_env_file("APP_PORT=1\nBOT_MODEL=from-file", &[("APP_PORT", "2"), ("BOT_MODEL", "")]);
    assert_eq!(finished.stdout, "APP_PORT=2\nBOT_MODEL=from-file\n");
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let policy = r#"{"deny": ["page.host == 'example.org'"], "allow": ["true"]}"#;
    let clean = with_env_file(format!("APP_PORT=4000\nAGENT_COMPUTER_POLICY={policy}\n"), &[]);
    let saved =
        with_env_file(format!("\u{feff}APP_PORT = 4000 \r\n\r\nAGENT_COMPUTER_POLICY='{policy}'"), &[]);
    assert_eq!((clean.code, clean.stdout), (0, format!("AGENT_COMPUTER_POLICY={policy}\nAPP_PORT=4000\n")));
    assert_eq!((saved.code, saved.stdout), (0, format!("AGENT_COMPUTER_POLICY={policy}\nAPP_PORT=4000\n")));
}

#[test]
fn a_broken_file_is_named_with_its_line_or_its_encoding() {
    let line = with_env_file("APP_PORT=4000\n\nOPENAI_API_KEY: hunter2", &[]);
    assert!(line.stderr.contains(".env: line 3") && !line.stderr.contains("hunter2"), "{line:?}");
    let utf16 = with_env_file(b"\xff\xfeA\0=\x001\0", &[]);
    assert!(utf16.stderr.contains("save it as UTF-8"), "{utf16:?}");
    assert_eq!((line.code, utf16.code), (2, 2));
}

#[test]
fn secrets_are_never_shown() {
    let finished = with_env_file(
        "OPENAI_API_KEY=hunter2\nDATABASE_URL=postgres://a:hunter2@localhost/c\nMINE=hunter2",
        &[],
    );
    assert_eq!(finished.stdout, "DATABASE_URL=(hidden)\nOPENAI_API_KEY=(hidden)\n");
}

#[test]
fn a_misspelt_or_idle_setting_is_pointed_out() {
    let finished = with_env_file("OPENDUET_SINGLE_USER=true\nopenai_api_key=x\nCOMPUTER_SHELL_ENV=x", &[]);
    assert_eq!(finished.code, 0);
    for warning in
        ["mean OPENBOT_SINGLE_USER?", "mean OPENAI_API_KEY?", "COMPUTER_SHELL_ENV is set, and has no"]
    {
        assert!(finished.stderr.contains(warning), "{finished:?}");
    }
}

#[test]
fn the_example_file_works_with_every_line_switched_on() {
    let example = include_str!("../../../../.env.example");
    let lines = example
        .lines()
        .map(|line| line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line));
    let repository = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let tenant = format!("{repository}/tenants/openduet");
    let finished = with_env_file(lines.collect::<Vec<_>>().join("\n"), &[("TENANT_PACKAGE_DIR", &tenant)]);
    assert_eq!((finished.code, finished.stderr.as_str()), (0, ""));
    assert!(finished.stdout.contains("APP_PORT=3010\n"), "{finished:?}");
}
