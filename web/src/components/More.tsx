import { useEffect, useRef } from "react";
import { Button } from "./Button";
import { watchNearness } from "./Windowed";

type Props = {
  query: { hasNextPage: boolean; isFetching: boolean; error: Error | null; fetchNextPage: () => unknown };
  /** The list has not yet drawn all that it holds, so its end is not where it will be. */
  isBehind?: boolean;
  /** Something follows the list, which a list that grew by itself would keep out of reach. */
  byPress?: boolean;
  children: string;
};

/** The end of a paged list. It asks for the next page as it comes near, and after a failure when it is pressed. */
export function More({ query: { hasNextPage, isFetching, error, fetchNextPage }, isBehind, byPress, children }: Props) {
  const end = useRef<HTMLButtonElement>(null);
  const isReady = hasNextPage && !isFetching && !error && !isBehind && !byPress;
  useEffect(() => {
    if (isReady && end.current)
      return watchNearness(end.current, ({ isIntersecting }) => isIntersecting && fetchNextPage());
  }, [isReady, fetchNextPage]);
  return (
    hasNextPage && (
      <Button ref={end} busy={isFetching} className="[overflow-anchor:none]" onClick={() => fetchNextPage()}>
        {children}
      </Button>
    )
  );
}
