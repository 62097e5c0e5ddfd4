# For `promtool test rules`. Each alert is quiet while things are well, and fires once they are not.
rule_files: [../prometheus/alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'touchline_ready{service="api"}', values: 1x120}
      - {series: 'touchline_ready{service="desk"}', values: 1x120}
      - {series: 'touchline_ready{service="decision"}', values: 1x10 0x110}
    alert_rule_test:
      - {eval_time: 5m, alertname: TouchlineServiceDown}
      - eval_time: 15m
        alertname: TouchlineServiceDown
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "A service that clients or the coordinator call has no ready copy."}
  - interval: 1m
    input_series:
      - {series: 'touchline_backlog{stage="gaze"}', values: 3x120}
      - {series: 'touchline_ready{service="gaze"}', values: 1x10 stale}
      - {series: 'touchline_backlog{stage="action"}', values: 3x120}
      - {series: 'touchline_branch_off{stage="action"}', values: 1x120}
    alert_rule_test:
      - {eval_time: 5m, alertname: TouchlineStageDown}
      - eval_time: 15m
        alertname: TouchlineStageDown
        exp_alerts:
          - exp_labels: {severity: page, stage: gaze}
            exp_annotations: {summary: "No copy of gaze can work, so matches are waiting."}
  - interval: 1m
    input_series:
      - {series: 'touchline_oldest_entry_seconds{stage="pose"}', values: 1x10 60+60x110}
    alert_rule_test:
      - {eval_time: 10m, alertname: TouchlineWorkIsStale}
      - eval_time: 25m
        alertname: TouchlineWorkIsStale
        exp_alerts:
          - exp_labels: {severity: page, stage: pose}
            exp_annotations: {summary: "Work has waited over two minutes for pose."}
  - interval: 1m
    input_series:
      - {series: 'touchline_decision_delay_seconds_bucket{le="2"}', values: 0+5x20 100x100}
      - {series: 'touchline_decision_delay_seconds_bucket{le="60"}', values: 0+5x120}
      - {series: 'touchline_decision_delay_seconds_bucket{le="+Inf"}', values: 0+5x120}
    alert_rule_test:
      - {eval_time: 15m, alertname: TouchlineDecisionsLate}
      - eval_time: 45m
        alertname: TouchlineDecisionsLate
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "Live decisions take over 10 s."}
  - interval: 1m
    input_series:
      - {series: 'touchline_dropped_frames_total', values: 0x10 25+25x110}
    alert_rule_test:
      - {eval_time: 10m, alertname: TouchlineDroppingFrames}
      - eval_time: 20m
        alertname: TouchlineDroppingFrames
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "Live video is being dropped."}
  - interval: 1m
    input_series:
      - {series: 'touchline_redis_used_ratio', values: 0.6x10 0.75x110}
    alert_rule_test:
      - {eval_time: 10m, alertname: TouchlineRedisFilling}
      - eval_time: 20m
        alertname: TouchlineRedisFilling
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "Redis is over 70% full. Input is held back at 80%."}
  - interval: 1m
    input_series:
      - {series: 'touchline_given_up_total{service="detection"}', values: 0x10 1x110}
    alert_rule_test:
      - {eval_time: 10m, alertname: TouchlineWorkSetAside}
      - eval_time: 15m
        alertname: TouchlineWorkSetAside
        exp_alerts:
          - exp_labels: {severity: ticket, service: detection}
            exp_annotations: {summary: "detection gave up on some work."}
  - interval: 1m
    input_series:
      - {series: 'touchline_camera_reconnects_total', values: 0 1x20 2+1x100}
    alert_rule_test:
      - {eval_time: 10m, alertname: TouchlineCamerasUnsteady}
      - eval_time: 30m
        alertname: TouchlineCamerasUnsteady
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "Live cameras keep stalling or dropping."}
  - interval: 1m
    input_series:
      - {series: 'touchline_branch_off{stage="gaze"}', values: 1x120}
    alert_rule_test:
      - {eval_time: 20m, alertname: TouchlineBranchOff}
      - eval_time: 40m
        alertname: TouchlineBranchOff
        exp_alerts:
          - exp_labels: {severity: ticket, stage: gaze}
            exp_annotations: {summary: "gaze is still switched off."}
  - interval: 1m
    input_series:
      - {series: 'touchline_decisions_total{verdict="VERDICT_UNDETERMINED"}', values: 0+1x120}
      - {series: 'touchline_decisions_total{verdict="VERDICT_OFFENCE"}', values: 0+2x40 80x80}
    alert_rule_test:
      - {eval_time: 40m, alertname: TouchlineMostlyUndetermined}
      - eval_time: 100m
        alertname: TouchlineMostlyUndetermined
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "Most decisions are undetermined."}
  - interval: 1m
    input_series:
      - {series: 'touchline_samples_total', values: 0+100x120}
      - {series: 'touchline_ball_seen_samples_total', values: 0+70x40 2800+10x80}
    alert_rule_test:
      - {eval_time: 40m, alertname: TouchlineBallUnseen}
      - eval_time: 90m
        alertname: TouchlineBallUnseen
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "The ball is seldom seen."}
  - interval: 1m
    input_series:
      - {series: 'touchline_calibration_error_metres_bucket{le="0.5"}', values: 0+60x40 2400x80}
      - {series: 'touchline_calibration_error_metres_bucket{le="5"}', values: 0+60x120}
      - {series: 'touchline_calibration_error_metres_bucket{le="+Inf"}', values: 0+60x120}
    alert_rule_test:
      - {eval_time: 40m, alertname: TouchlineCalibrationPoor}
      - eval_time: 90m
        alertname: TouchlineCalibrationPoor
        exp_alerts:
          - exp_labels: {severity: ticket}
            exp_annotations: {summary: "Cameras are calibrated to worse than 1 m."}
