import type { MadePage } from "@/api/schema";
import { cx } from "@/lib/cx";
import { Sheets } from "./sheet/Sheets";
import { drawingUrl } from "./sheet/shapes";

/** The page's own drawing, or else its top, drawn small. */
export function Thumbnail({ page, className }: { page: MadePage; className?: string }) {
  return (
    <div
      inert
      aria-hidden
      className={cx("relative aspect-video overflow-hidden", className)}
      style={{ background: page.palette.paper }}
    >
      {page.thumbnail ? (
        <img alt="" src={drawingUrl(page.thumbnail)} className="size-full object-cover" />
      ) : (
        <div className="absolute top-0 left-0 w-[300%] origin-top-left scale-[0.3334] [&_.sheet]:rounded-none! [&_.sheet]:border-0!">
          <Sheets page={{ ...page, blocks: page.blocks?.slice(0, 4) }} only={0} />
        </div>
      )}
    </div>
  );
}
