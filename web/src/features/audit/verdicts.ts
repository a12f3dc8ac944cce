export const VERDICTS = { allow: "Allowed", ask: "Asked", deny: "Refused" };
