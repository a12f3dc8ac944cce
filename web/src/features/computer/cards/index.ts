import { lazy } from "@/lib/lazy";

export const SecretAnswers = lazy(async () => ({ default: (await import("./SecretAnswers")).SecretAnswers }));
export const TakeOverAnswers = lazy(async () => ({ default: (await import("./TakeOverAnswers")).TakeOverAnswers }));
