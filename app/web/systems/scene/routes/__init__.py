"""The routes for notes and pictures, whose bodies are a file's bytes."""

from fastapi import APIRouter

from app.web.systems.scene.routes import api, pages

router = APIRouter()
router.include_router(api.router)
router.include_router(pages.router)
