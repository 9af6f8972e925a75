import type { Store } from "../store/store";
import type { Service } from "./service";

/** What every page is given. */
export interface PageProps {
  service: Service;
  store: Store;
}
