import { IsRestoringProvider, useIsRestoring } from "@tanstack/react-query";
import { type ReactNode, startTransition, useEffect, useState } from "react";

/** A hidden tab has no frames. */
const PATIENCE_MS = 500;

/** Holds back the queries of what it contains until that has been painted once, since starting each takes a phone's time. */
export function FirstFrame({ onPainted, children }: { onPainted: () => void; children: ReactNode }) {
  const [isPainted, setPainted] = useState(false);
  useEffect(() => {
    const release = () => {
      startTransition(() => setPainted(true));
      onPainted();
    };
    requestAnimationFrame(() => setTimeout(release));
    setTimeout(release, PATIENCE_MS);
  }, [onPainted]);
  return <IsRestoringProvider value={!isPainted}>{children}</IsRestoringProvider>;
}

/** For what the first screen can do without. */
export function AfterFirstFrame({ children }: { children: ReactNode }) {
  return !useIsRestoring() && children;
}
