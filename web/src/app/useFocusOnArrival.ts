import { useRouter } from "@tanstack/react-router";
import { useEffect } from "react";

const INPUTS = ["keydown", "pointerdown"];

/** On a new screen the focus goes to its heading, as on a new page, unless the screen has put it somewhere itself. */
export function useFocusOnArrival(): void {
  const router = useRouter();
  useEffect(() => {
    // A screen may replace its heading once it has loaded, so it is watched until the person acts.
    const loading = new MutationObserver(() => document.activeElement === document.body && focusHeading());
    const stopWatching = () => loading.disconnect();
    for (const input of INPUTS) addEventListener(input, stopWatching, true);
    const unsubscribe = router.subscribe("onResolved", ({ fromLocation, pathChanged }) => {
      if (!fromLocation || !pathChanged) return;
      requestAnimationFrame(focusHeading);
      loading.observe(document.body, { childList: true, subtree: true });
    });
    return () => {
      unsubscribe();
      stopWatching();
      for (const input of INPUTS) removeEventListener(input, stopWatching, true);
    };
  }, [router]);
}

export function focusHeading(): void {
  const main = document.getElementById("main");
  if (!main || main.contains(document.activeElement) || document.querySelector("dialog:modal")) return;
  const start = main.querySelector("h1") ?? main;
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}
