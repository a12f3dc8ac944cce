import { Check, Minus } from "lucide-react";
import { Spinner } from "@/components/Spinner";
import { Verbatim } from "@/components/Verbatim";
import { fileUrl } from "../files/upload";
import type { Step } from "../thread/timeline";
import { ComputerProgress } from "./ComputerProgress";
import { Screenshot } from "./Screenshot";
import { Setback } from "./Setback";
import { stepName } from "./wording";

export function StepLine({ step: { tool, result }, running }: { step: Step; running: boolean }) {
  if (!result) {
    return (
      <div>
        <p className="flex items-center gap-2 py-1">
          {running ? <Spinner /> : <Minus />}
          {stepName(tool)}
        </p>
        {running && tool.startsWith("computer_") && <ComputerProgress />}
      </div>
    );
  }
  if (result.status !== "done") return <Setback result={result} />;
  return (
    <div>
      <p className="flex gap-2 py-1">
        <Check className="mt-0.5 text-success" />
        <span className="min-w-0">
          <Verbatim text={result.summary} />
          {result.card?.type === "file" && (
            <a href={fileUrl(result.card.id)} download className="ms-2 underline hover:text-foreground">
              Download the result
            </a>
          )}
        </span>
      </p>
      {result.image && (
        <div className="ms-6 mt-1">
          <Screenshot id={result.image} alt="Screenshot of the bot's browser" />
        </div>
      )}
    </div>
  );
}
