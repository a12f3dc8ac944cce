import { CloudOff } from "lucide-react";
import { useEffect, useState } from "react";
import { knock } from "@/api/client";
import { refresh } from "@/api/queryClient";
import { reachable } from "@/api/reach";

const RETRY_MS = 2_000;

/** Says when the server is out of reach, keeps trying it, and brings every screen up to date once it is back. */
export function Outage() {
  const isDown = !reachable.use();
  const [isOnline, setOnline] = useState(navigator.onLine);
  useEffect(() => {
    const check = () => {
      setOnline(navigator.onLine);
      void knock();
    };
    const listening = new AbortController();
    for (const change of ["online", "offline"]) addEventListener(change, check, listening);
    const timer = isDown ? setInterval(check, RETRY_MS) : undefined;
    return () => {
      listening.abort();
      clearInterval(timer);
      if (isDown) void refresh([]);
    };
  }, [isDown]);
  return (
    <div role="status">
      {isDown && (
        <p className="flex items-center justify-center gap-2 bg-foreground px-4 py-1.5 text-xs font-medium text-background">
          <CloudOff />
          {isOnline ? "The server is not answering." : "You are offline."} Nothing can be sent for now.
        </p>
      )}
    </div>
  );
}
