// oidc-provider as the authorization server of one MCP server, on a port of its own. Clients register
// themselves, a refresh token works once, and whoever is named in the `x-account` header consents.
import { createServer } from "node:http";
import Provider, { errors } from "oidc-provider";

export async function start(resource) {
  const listener = createServer();
  await new Promise((listening) => listener.listen(0, "127.0.0.1", listening));
  const issuer = `http://127.0.0.1:${listener.address().port}`;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "given",
        client_secret: "a given secret",
        application_type: "native",
        token_endpoint_auth_method: "client_secret_post",
        grant_types: ["authorization_code", "refresh_token"],
        redirect_uris: ["http://127.0.0.1/api/plugins/callback"],
      },
    ],
    cookies: { keys: ["for tests"] },
    findAccount: (_, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    rotateRefreshToken: true,
    ttl: { AccessToken: 3600, Grant: 3600, Interaction: 3600, RefreshToken: 3600, Session: 3600 },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      revocation: { enabled: true },
      resourceIndicators: {
        enabled: true,
        getResourceServerInfo(_, asked) {
          if (asked !== resource) throw new errors.InvalidTarget();
          return { scope: "deals", audience: resource, accessTokenFormat: "opaque" };
        },
      },
    },
  });

  const [events, grants] = [[], []];
  provider.on("registration_create.success", () => events.push("registered"));
  provider.on("grant.success", (context) => events.push(context.oidc.params.grant_type));
  provider.on("refresh_token.destroyed", () => events.push("revoked"));

  async function consent(request, response) {
    const { params } = await provider.interactionDetails(request, response);
    const accountId = request.headers["x-account"];
    const grant = new provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope("offline_access");
    grant.addResourceScope(resource, "deals");
    const grantId = await grant.save();
    grants.push(grantId);
    await provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId } });
  }
  const serve = provider.callback();
  listener.on("request", (request, response) =>
    (request.url.startsWith("/interaction/") ? consent : serve)(request, response),
  );

  return {
    issuer,
    report: () => ({ issuer, events }),
    async accountOf(header) {
      const token = await provider.AccessToken.find(header?.replace("Bearer ", ""));
      return token?.aud === resource && token.scopes.has("deals") ? token.accountId : undefined;
    },
    async revokeGrants() {
      for (const id of grants) await provider.AccessToken.revokeByGrantId(id);
    },
  };
}
