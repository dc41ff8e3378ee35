ammunition:
  arrows:
    description: Broad hunting heads, fletched with goose.
    shots: 12
    percentile: {qualities: [impale]}
  bodkin-arrows:
    description: Narrow points that slip between the rings of mail.
    shots: 12
    percentile: {qualities: [penetrating]}
  bolts:
    description: Short, thick and square in the head.
    shots: 12
    percentile: {qualities: [impale]}
  bullets:
    name: Bullet and powder
    description: A dozen charges on a bandolier. Keep them dry.
    shots: 12
    percentile: {qualities: [impale, penetrating]}
  sling-stones:
    description: Chosen from the stream bed, one by one.
    shots: 20
    percentile: {qualities: [undamaging]}
