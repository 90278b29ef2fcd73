interface Props {
  label: string;
  action: string;
  onEnter: (address: string) => void;
}

export function AddressForm({ label, action, onEnter }: Props) {
  return (
    <form
      class="controls"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter(event.currentTarget.querySelector("input")?.value ?? "");
      }}
    >
      <input class="wide" inputMode="url" autocapitalize="off" required aria-label={label} placeholder={label} />
      <button type="submit">{action}</button>
    </form>
  );
}
