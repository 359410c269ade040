import { Trans } from "@lingui/macro";
import type { JSX } from "preact";
import { usePublicAddress } from "../platform/usePublicAddress";
import { SharedLink } from "./SharedLink";

interface Props {
  label: string;
  page: string;
  message?: string;
}

export function isLocal(address: string): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(new URL(address).hostname);
}

/** A page of this server, for another device. */
export function PublicLink({ label, page, message }: Props): JSX.Element | null {
  const url = usePublicAddress(page);
  if (!url) return null;
  return (
    <>
      <SharedLink label={label} url={url} message={message} showsCode={!isLocal(url)} />
      {isLocal(url) && (
        <p class="quiet local-only">
          <Trans>
            This address works only on this computer. For other devices, start the server with{" "}
            <code>--host 0.0.0.0</code> or <code>--public-url</code>.
          </Trans>
        </p>
      )}
    </>
  );
}
