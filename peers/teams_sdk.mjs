// teams_sdk.mjs JSON: Microsoft's Teams SDK, pointed at the fake. It opens a conversation, posts a card
// and updates a message, and prints whether it accepts each of `tokens`.
import { Client, PUBLIC } from "@microsoft/teams.api";
import validators from "@microsoft/teams.apps/dist/middleware/auth/inbound-activity-token-validator.js";
import { AdaptiveCard, RichTextBlock, TextRun } from "@microsoft/teams.cards";

const { url, serviceUrl, appId, tenantId, tokens, accessToken, room, words, message } = JSON.parse(process.argv[2]);

const { conversations } = new Client(serviceUrl, { token: accessToken });
const content = new AdaptiveCard(new RichTextBlock({ spacing: "None", inlines: [new TextRun(words, { weight: "Default" })] }));
const activity = { type: "message", attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", content }] };
const { id } = await conversations.create({ tenantId, members: [{ id: "29:ada" }] });
await conversations.activities(room).create(activity);
await conversations.activities(id).update(message, activity);

const cloud = { ...PUBLIC, openIdMetadataUrl: `${url}v1/.well-known/openidconfiguration` };
const validator = new validators.InboundActivityTokenValidator(appId, tenantId, undefined, undefined, cloud);
const accepts = (token) => validator.check(token, { serviceUrl }).then(Boolean, () => false);
console.log(JSON.stringify(await Promise.all(tokens.map(accepts))));
