import { lazy as reactLazy } from "react";
import { knock } from "@/api/client";
import { reachable, whenReachable } from "@/api/reach";

/**
 * As React's, but code that does not come during an outage leaves the screen as it is. A browser does not retry a
 * failed import, so the app is reloaded once the server answers.
 */
export const lazy: typeof reactLazy = (load) =>
  reactLazy(() =>
    load().catch(async (error) => {
      await knock();
      if (reachable.get()) throw error;
      await whenReachable();
      location.reload();
      return new Promise<never>(() => {});
    }),
  );
