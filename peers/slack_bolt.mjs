// slack_bolt.mjs JSON: Slack's own SDK, for comparing with our client.
// With `requests`, it prints whether Bolt accepts each one's signature. Otherwise it connects to the
// fake by Socket Mode, answers one message, and prints what it made of that and of one click.
import bolt from "@slack/bolt";

const { requests, secret, body, url, botToken, appToken } = JSON.parse(process.argv[2]);

function accepts(pairs) {
  const headers = Object.fromEntries(pairs);
  headers["x-slack-request-timestamp"] = Number(headers["x-slack-request-timestamp"]);
  return bolt.isValidSlackRequest({ signingSecret: secret, body, headers });
}

async function converse() {
  const clientOptions = { slackApiUrl: `${url}api/` };
  const app = new bolt.App({ token: botToken, appToken, socketMode: true, clientOptions, logLevel: "error" });
  const text = new Promise((heard) =>
    app.message(async ({ message, say }) => {
      const words = { type: "text", text: "Pong", style: { bold: false, italic: false, strike: false, code: false } };
      const blocks = [{ type: "rich_text", elements: [{ type: "rich_text_section", elements: [words] }] }];
      await say({ text: "Pong", blocks, unfurl_links: false, unfurl_media: false, mrkdwn: false, parse: "none" });
      heard(message.text);
    }),
  );
  const clickedBy = new Promise((heard) =>
    app.action("Allow once", async ({ ack, body }) => {
      await ack();
      heard(body.user.id);
    }),
  );
  await app.start();
  return { text: await text, clickedBy: await clickedBy };
}

setTimeout(() => process.exit(1), 60_000);
process.stdout.write(JSON.stringify(requests ? requests.map(accepts) : await converse()), () => process.exit());
