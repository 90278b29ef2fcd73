interface Props {
  label: string;
  action: string;
  onEnter: (address: string) => void;
}

export function AddressForm({ label, action, onEnter }: Props) {
  return (
    <form
      class="address-form"
      onSubmit={(event) => {
        event.preventDefault();
        onEnter(event.currentTarget.querySelector("input")?.value ?? "");
      }}
    >
      <input inputMode="url" autocapitalize="off" required aria-label={label} placeholder={label} />
      <button type="submit" class="btn soft">
        {action}
      </button>
    </form>
  );
}
