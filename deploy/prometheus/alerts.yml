# docs/runbook.md says what to do about each.
groups:
  - name: touchline
    rules:
      - alert: TouchlineServiceDown
        expr: >-
          absent(touchline_ready{service="api"} == 1)
          or absent(touchline_ready{service="decision"} == 1)
          or absent(touchline_ready{service="desk"} == 1)
        for: 1m
        labels: {severity: page}
        annotations: {summary: "A service that clients or the coordinator call has no ready copy."}
      - alert: TouchlineStageDown
        expr: >-
          max by (stage) (touchline_backlog)
          unless on (stage) label_replace(touchline_ready == 1, "stage", "$1", "service", "(.*)")
          unless on (stage) touchline_branch_off == 1
        for: 1m
        labels: {severity: page}
        annotations: {summary: "No copy of {{ $labels.stage }} can work, so matches are waiting."}
      - alert: TouchlineWorkIsStale
        expr: max by (stage) (touchline_oldest_entry_seconds) > 120
        for: 5m
        labels: {severity: page}
        annotations: {summary: "Work has waited over two minutes for {{ $labels.stage }}."}
      - alert: TouchlineDecisionsLate
        expr: histogram_quantile(0.95, sum by (le) (rate(touchline_decision_delay_seconds_bucket[10m]))) > 10
        for: 5m
        labels: {severity: page}
        annotations: {summary: "Live decisions take over 10 s."}
      - alert: TouchlineDroppingFrames
        expr: sum(rate(touchline_dropped_frames_total[2m])) > 0
        for: 2m
        labels: {severity: page}
        annotations: {summary: "Live video is being dropped."}
      - alert: TouchlineRedisFilling
        expr: max(touchline_redis_used_ratio) > 0.7
        for: 2m
        labels: {severity: page}
        annotations: {summary: "Redis is over 70% full. Input is held back at 80%."}
      - alert: TouchlineWorkSetAside
        expr: sum by (service) (increase(touchline_given_up_total[15m])) > 0
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.service }} gave up on some work."}
      - alert: TouchlineCamerasUnsteady
        expr: sum(increase(touchline_camera_reconnects_total[15m])) > 3
        labels: {severity: ticket}
        annotations: {summary: "Live cameras keep stalling or dropping."}
      - alert: TouchlineBranchOff
        expr: max by (stage) (touchline_branch_off) == 1
        for: 30m
        labels: {severity: ticket}
        annotations: {summary: "{{ $labels.stage }} is still switched off."}
      - alert: TouchlineMostlyUndetermined
        expr: >-
          sum(rate(touchline_decisions_total{verdict="VERDICT_UNDETERMINED"}[30m]))
          / sum(rate(touchline_decisions_total[30m])) > 0.6
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: "Most decisions are undetermined."}
      - alert: TouchlineBallUnseen
        expr: sum(rate(touchline_ball_seen_samples_total[15m])) / sum(rate(touchline_samples_total[15m])) < 0.3
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: "The ball is seldom seen."}
      - alert: TouchlineCalibrationPoor
        expr: histogram_quantile(0.5, sum by (le) (rate(touchline_calibration_error_metres_bucket[15m]))) > 1
        for: 15m
        labels: {severity: ticket}
        annotations: {summary: "Cameras are calibrated to worse than 1 m."}
