// Which of a kind's lists a dispatch works on: QUEUE_EARLY, QUEUE_LATE or QUEUE_SHADOWS.
struct Stage {
    queue: u32,
}

var<uniform> stage: Stage;
