import { api } from "@/api/client";
import { ConfirmButton } from "@/components/ConfirmButton";
import { MEMORY_KEY } from "../queries";

export function Forget({ id }: { id: string }) {
  return (
    <ConfirmButton
      label="Forget"
      question="Forget this for good?"
      consequence="It leaves your facts, their history and your profile, and cannot be brought back. Conversations keep what was said in them."
      act={() => api.DELETE("/api/memories/{id}", { params: { path: { id } } })}
      refreshes={MEMORY_KEY}
    />
  );
}
