import { fireEvent, render } from "@testing-library/react";
import { X } from "lucide-react";
import { expect, test, vi } from "vitest";
import { Button, IconButton } from "./Button";
import { Switch } from "./Switch";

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

test("a busy icon button or switch does nothing, and can keep the focus", () => {
  const act = vi.fn();
  const { getByLabelText } = render(
    <>
      <IconButton icon={X} label="Dismiss" busy onClick={act} />
      <Switch label="Notify" on busy onChange={act} />
    </>,
  );
  for (const control of [getByLabelText("Dismiss"), getByLabelText("Notify")]) {
    control.focus();
    fireEvent.click(control);
    expect([document.activeElement, control.getAttribute("aria-disabled")]).toEqual([control, "true"]);
  }
  expect(act).not.toHaveBeenCalled();
});
