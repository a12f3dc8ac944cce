// oidc_provider.mjs [SECRET]: oidc-provider as a company's sign-in, on a free port. Whoever the `x-claims` header (form-encoded JSON) describes signs in.
// Its ID tokens are thin, as the standard has them: the address and the groups are at the userinfo endpoint.
// POST /__faults sets the ways in which a broken provider would differ; see `Faults` below.
import { createHmac, generateKeyPair, sign } from "node:crypto";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import Provider, { interactionPolicy } from "oidc-provider";

// With `generateKeyPairSync`, Node 20 deadlocks if it collects garbage while exporting the key.
const newKey = () => promisify(generateKeyPair)("rsa", { modulusLength: 2048 });
const [first, second] = await Promise.all([newKey(), newKey()]);
const listener = createServer();
await new Promise((listening) => listener.listen(0, "127.0.0.1", listening));
const issuer = `http://127.0.0.1:${listener.address().port}`;

const NOBODY_NAMED = { sub: "kim", name: "Kim Lee", email: "kim@example.org", email_verified: true, groups: ["Sales"] };
const accounts = new Map();
/** Faults: { claims, header, signer: "second" | "secret" | "none", rotated, userinfo, metadata, busy } */
let faults = {};

const policy = interactionPolicy.base();
policy.add(new interactionPolicy.Prompt({ name: "select_account", requestable: true }), 0);

const secret = process.argv[2] ?? "a secret: 100% +plain";
const provider = new Provider(issuer, {
  clients: [
    {
      client_id: "duet",
      client_secret: secret,
      // So that any port will do.
      application_type: "native",
      redirect_uris: ["company", "entra", "oidc", "okta"].map((id) => `http://127.0.0.1/api/auth/callback/${id}`),
    },
  ],
  jwks: { keys: [{ ...first.privateKey.export({ format: "jwk" }), kid: "first" }] },
  cookies: { keys: ["for tests"] },
  claims: { email: ["email", "email_verified"], profile: ["name"], groups: ["groups"] },
  findAccount: (_, accountId) => ({ accountId, claims: () => accounts.get(accountId) }),
  interactions: { policy },
  pkce: { required: () => true },
  ttl: { AccessToken: 3600, Grant: 3600, IdToken: 3600, Interaction: 3600, Session: 3600 },
  features: { devInteractions: { enabled: false } },
});

function resigned(token) {
  const [header, claims] = token.split(".", 2).map((part) => JSON.parse(Buffer.from(part, "base64url")));
  const parts = [{ ...header, ...faults.header }, { ...claims, ...faults.claims }];
  const text = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  if (faults.signer === "none") return `${text}.`;
  if (faults.signer === "secret") return `${text}.${createHmac("sha256", secret).update(text).digest("base64url")}`;
  const { privateKey } = faults.signer === "second" ? second : first;
  return `${text}.${sign("sha256", Buffer.from(text), privateKey).toString("base64url")}`;
}

provider.use(async (context, next) => {
  // Entra's document for every directory leaves a place for the id.
  const isShared = context.path.startsWith("/common/v2.0/");
  if (isShared) context.path = context.path.slice("/common/v2.0".length);
  await next();
  const { body, path } = context;
  if (path === "/token" && body.id_token && (faults.claims || faults.signer)) body.id_token = resigned(body.id_token);
  if (path === "/me") Object.assign(body, faults.userinfo);
  if (path.endsWith("/openid-configuration")) Object.assign(body, faults.metadata);
  if (isShared) {
    const at = { authorization_endpoint: "/auth", token_endpoint: "/token", jwks_uri: "/jwks", issuer: "/{tenantid}/v2.0" };
    for (const [name, place] of Object.entries(at)) body[name] = issuer + place;
  }
  if (path === "/jwks" && faults.rotated) {
    context.body = { keys: [{ ...second.publicKey.export({ format: "jwk" }), kid: "second" }] };
  }
});

async function signIn(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  const named = request.headers["x-claims"];
  const claims = named ? JSON.parse(new URLSearchParams(`claims=${named}`).get("claims")) : NOBODY_NAMED;
  if (!claims) return provider.interactionFinished(request, response, { error: "access_denied" });
  accounts.set(claims.sub, claims);
  const grant = new provider.Grant({ accountId: claims.sub, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { select_account: {}, login: { accountId: claims.sub }, consent: { grantId: await grant.save() } };
  await provider.interactionFinished(request, response, result);
}

async function setFaults(request, response) {
  faults = await json(request);
  response.end();
}

const serve = provider.callback();
listener.on("request", (request, response) => {
  if (request.url === "/__faults") return setFaults(request, response);
  if (request.url === "/token" && faults.busy) return response.writeHead(503).end();
  (request.url.startsWith("/interaction/") ? signIn : serve)(request, response);
});
console.log(issuer);
