import { explain } from "./refusal.js";
import { toast } from "./toast.js";

/**
 * Waits for a request, and says why if it is refused.
 * @param {Promise<unknown>} request
 * @returns {Promise<boolean>} whether it worked
 */
export async function attempt(request) {
  try {
    await request;
    return true;
  } catch (error) {
    toast(explain(error));
    return false;
  }
}
