import { ChevronLeft, ChevronRight, Maximize, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { IconButton } from "@/components/Button";
import { Modal } from "@/components/Modal";
import { Sheets } from "../sheet/Sheets";
import type { DialogProps } from "./Dialog";

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  PageDown: 1,
  " ": 1,
  ArrowLeft: -1,
  PageUp: -1,
  End: Number.POSITIVE_INFINITY,
  Home: Number.NEGATIVE_INFINITY,
};
const SIZES = [1, 0.9, 0.8, 0.7, 0.6];

/** One slide at a time, as large as the screen allows. */
export function Presenter({ page, onClose }: DialogProps) {
  const slides = page.slides ?? [];
  const [at, setAt] = useState(0);
  const screen = useRef<HTMLDivElement>(null);
  const move = (by: number) => setAt((at) => Math.max(0, Math.min(slides.length - 1, at + by)));
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      move(step);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const toggleFullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : screen.current?.requestFullscreen();
  const next = slides[at + 1];

  return (
    <Modal label={page.title} onClose={onClose} className="dark h-dvh max-h-none w-dvw max-w-none">
      <div ref={screen} className="flex size-full flex-col bg-black text-foreground">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long slide scrolls, and the keyboard must reach it */}
        <div key={at} ref={shrinkToFit} tabIndex={0} className="grid min-h-0 grow overflow-y-auto outline-none">
          <div className="m-auto w-[min(100%,(100dvh-3.5rem)*16/9)] [&_.sheet]:rounded-none! [&_.sheet]:border-0!">
            <Sheets page={page} only={at} />
          </div>
        </div>
        <div className="flex h-13 shrink-0 items-center gap-1 px-2">
          <IconButton icon={ChevronLeft} label="Previous slide" onClick={() => move(-1)} />
          <p role="status" className="whitespace-nowrap tabular-nums">
            {at + 1} of {slides.length}
          </p>
          <IconButton icon={ChevronRight} label="Next slide" onClick={() => move(1)} />
          <p className="grow truncate px-2 text-muted-foreground">
            {next && "Next: "}
            <bdi>{next?.title}</bdi>
          </p>
          {document.fullscreenEnabled && <IconButton icon={Maximize} label="Full screen" onClick={toggleFullScreen} />}
          <IconButton icon={X} label="Stop presenting" onClick={onClose} />
        </div>
      </div>
    </Modal>
  );
}

/** A crowded slide is set smaller before it is left to scroll. */
function shrinkToFit(stage: HTMLDivElement) {
  const observer = new ResizeObserver(() => {
    for (const size of SIZES) {
      stage.style.setProperty("--page-fit", `${size}`);
      if (stage.scrollHeight <= stage.clientHeight) break;
    }
  });
  observer.observe(stage, { box: "border-box" });
  return () => observer.disconnect();
}
