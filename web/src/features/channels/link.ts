import { linkOptions } from "@tanstack/react-router";
import type { Channel } from "@/api/schema";

export function channelLink({ id, kind }: Channel) {
  return kind === "group"
    ? linkOptions({ to: "/group/$id", params: { id } })
    : linkOptions({ to: "/channels/$id", params: { id } });
}
