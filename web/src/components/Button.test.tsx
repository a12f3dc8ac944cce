import { fireEvent, render } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import { Button } from "./Button";

test.each([true, false])("a button runs and submits its form unless it is busy (%s)", (busy) => {
  const [onClick, onSubmit] = [vi.fn(), vi.fn((event) => event.preventDefault())];
  const { getByRole } = render(
    <form onSubmit={onSubmit}>
      <Button type="submit" busy={busy} onClick={onClick}>
        Send
      </Button>
    </form>,
  );
  fireEvent.click(getByRole("button"));
  expect([onClick.mock.calls.length, onSubmit.mock.calls.length]).toEqual(busy ? [0, 0] : [1, 1]);
});
