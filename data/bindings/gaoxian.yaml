# Gaoxian robots as `gaoxian_*` tools, with the task, schedule, space and statistics tools that go with them.
# `nlu simulate fleet` serves them all. For the LinkC platform's own names, see linkc.yaml.
version: 1
adapter: fleet
brand: gaoxian
failure:
  when: {success: false}
  code: error_code
  message: error
  causes:
    {NOT_FOUND: not_found, INVALID_STATE: wrong_state, ROBOT_BUSY: busy, ROBOT_OFFLINE: offline,
     LOW_BATTERY: low_battery, ROBOT_ERROR: fault}
calls:
  list_robots:
    tool: gaoxian_list_robots
    reads: true
    arguments: {tenant_id: tenant_id}
    result: data.robots|robots
    fields: &robot
      {id: robot_id, name: name, brand: brand, status: status, battery: battery_level, zone_id: position.zone_id,
       floor_id: position.floor_id, progress: current_task.progress, error: errors.0.message|errors.0}
  robot: {tool: gaoxian_get_robot_status, reads: true, arguments: &by_id {robot_id: robot_id}, result: data|., fields: *robot}
  start:
    tool: gaoxian_start_cleaning
    arguments: {robot_id: robot_id, zone_id: zone_id, task_type: task_type, clean_mode: clean_mode}
  stop: {tool: gaoxian_stop_cleaning, arguments: *by_id}
  pause: {tool: gaoxian_pause_cleaning, arguments: *by_id}
  resume: {tool: gaoxian_resume_cleaning, arguments: *by_id}
  return_dock: {tool: gaoxian_return_to_dock, arguments: *by_id}
  clear_error: {tool: gaoxian_clear_error, arguments: *by_id}

  list_zones:
    tool: space_list_zones
    reads: true
    arguments: {tenant_id: tenant_id}
    result: data.zones
    fields: {id: zone_id, name: name, floor: floor, building: building}

  list_tasks:
    tool: task_list_tasks
    reads: true
    arguments: {tenant_id: tenant_id, zone_id: zone_id, robot_id: robot_id, date_from: first_day, date_to: last_day}
    result: data.tasks
    fields: &task
      {id: task_id, zone_id: zone_id, task_type: task_type, status: status, priority: priority, robot_id: robot_id,
       clean_mode: clean_mode, start: scheduled_start}
  task: {tool: task_get_task, reads: true, arguments: {task_id: task_id}, result: data.task, fields: *task}
  create_task:
    tool: task_create_task
    arguments:
      {tenant_id: tenant_id, zone_id: zone_id, task_type: task_type, priority: priority, robot_id: robot_id,
       clean_mode: clean_mode, scheduled_start: start}
    result: data.task
    fields: *task
  cancel_task: {tool: task_cancel_task, arguments: {task_id: task_id}}
  statistics:
    tool: task_get_statistics
    reads: true
    arguments: {tenant_id: tenant_id, zone_id: zone_id, robot_id: robot_id, date_from: first_day, date_to: last_day}
    result: data.days

  list_schedules:
    tool: task_list_schedules
    reads: true
    arguments: {tenant_id: tenant_id, zone_id: zone_id}
    result: data.schedules
    fields: {id: schedule_id, zone_id: zone_id, task_type: task_type, time_slots: time_slots, enabled: is_active}
  create_schedule:
    tool: task_create_schedule
    arguments: {tenant_id: tenant_id, zone_id: zone_id, task_type: task_type, time_slots: time_slots}
  switch_schedule: {tool: task_update_schedule, arguments: {schedule_id: schedule_id, is_active: enabled}}
  move_schedule:
    tool: task_update_schedule
    arguments: {schedule_id: schedule_id, task_type: task_type, time_slots: time_slots}
