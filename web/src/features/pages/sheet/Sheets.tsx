// biome-ignore-all lint/suspicious/noArrayIndexKey: slides and blocks have no ids, and never move within a revision
import type { CSSProperties } from "react";
import type { MadePage, PageBlock, PagePalette } from "@/api/schema";
import { Block, type OnTick } from "./Block";
import { isCover, sections } from "./shapes";
import "./sheet.css";

type Props = {
  page: MadePage;
  /** Of a deck, the one slide to show. */
  only?: number;
  onTick?: OnTick;
};

/** A page in its own theme, whatever the app's is. */
export function Sheets({ page, only, onTick }: Props) {
  return (
    <div className="sheets" dir={page.rtl ? "rtl" : "ltr"} style={variables(page.palette)}>
      {page.slides?.map((slide, at) => {
        if (only !== undefined && only !== at) return null;
        const cover = isCover(slide, at);
        return (
          <section key={at} className={cover ? "sheet slide cover" : "sheet slide"}>
            <h2 dir="auto">{slide.title}</h2>
            {cover ? (
              slide.blocks[0] && <Block block={slide.blocks[0]} heading="h3" />
            ) : (
              <Blocks blocks={slide.blocks} heading="h3" onTick={onTick} />
            )}
          </section>
        );
      })}
      {page.blocks && (
        <article className="sheet" data-kind={page.kind}>
          <header>
            <h1 dir="auto">{page.title}</h1>
            {page.summary && <p dir="auto">{page.summary}</p>}
          </header>
          <Blocks blocks={page.blocks} heading="h2" onTick={onTick} />
        </article>
      )}
    </div>
  );
}

function Blocks({ blocks, ...rest }: { blocks: PageBlock[]; heading: "h2" | "h3"; onTick?: OnTick }) {
  return (
    <div className="blocks">
      {sections(blocks).map((section, at) => (
        <div key={at} className={section.isNarrow ? "narrow" : undefined}>
          {section.blocks.map((block, at) => (
            <Block key={at} block={block} {...rest} />
          ))}
        </div>
      ))}
    </div>
  );
}

function variables({ serifHeadings, serifBody, ...colors }: PagePalette): CSSProperties {
  const family = (serif: boolean) => (serif ? '"Newsreader", Georgia, serif' : '"Inter", system-ui, sans-serif');
  const values = { ...colors, headings: family(serifHeadings), body: family(serifBody) };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--page-${name}`, value]));
}
