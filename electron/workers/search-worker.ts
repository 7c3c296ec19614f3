import { sharedSearchJobs } from './shared-search';
import { serve } from './serve';

// The command's workers only share long searches, and start a third sooner without the other jobs.
serve(sharedSearchJobs);
